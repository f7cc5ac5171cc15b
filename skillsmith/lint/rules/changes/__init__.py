"""What did this change leave behind?"""
