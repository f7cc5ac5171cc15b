"""Will the plugin, its agents and its hooks load?"""
