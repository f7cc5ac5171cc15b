"""Is the lint run itself sound?"""
