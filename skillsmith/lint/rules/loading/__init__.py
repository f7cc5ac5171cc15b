"""Will it load?"""
