"""Parcels: sent, received, lost and thanked for."""
