"""Are the samples and the text intact?"""
