"""Trains the networks of the hard and expert bots: python -m tools.train"""
