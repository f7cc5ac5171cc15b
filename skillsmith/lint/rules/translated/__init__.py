"""Do hand-kept translations match their sources?"""
