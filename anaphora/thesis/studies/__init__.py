"""Many runs together: sweeps, the replication, its diff and the findings."""
