"""The built-in metrics. They use only the interface that plug-ins have."""
