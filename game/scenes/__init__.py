"""The scenes and their manager. `screens` replace one another; `overlays` stack on top."""
