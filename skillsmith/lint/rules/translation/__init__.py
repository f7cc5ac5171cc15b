"""Do translations say what their source says?"""
