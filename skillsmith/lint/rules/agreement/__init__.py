"""Do the files that repeat each other agree?"""
