"""What every feature stands on: settings, time, errors, limits, pools, logs and metrics."""
