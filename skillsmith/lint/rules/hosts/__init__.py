"""What will one host make of it?"""
