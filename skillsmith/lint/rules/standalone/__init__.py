"""Does it stand alone?"""
