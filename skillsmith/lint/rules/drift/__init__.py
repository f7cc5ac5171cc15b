"""Do the docs match the code?"""
