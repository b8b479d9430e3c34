"""Tests of the server, and the real parts that they and the benchmark use."""
