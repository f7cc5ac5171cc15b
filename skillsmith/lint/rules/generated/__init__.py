"""Is generated output in step with its source?"""
