"""Is it a thin router?"""
