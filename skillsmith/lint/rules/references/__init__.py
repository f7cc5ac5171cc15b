"""Can the skills that it names be started?"""
