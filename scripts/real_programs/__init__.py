"""The parts of measure_programs.py."""
