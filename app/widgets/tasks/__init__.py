"""Work that happens later: timers, idle tasks and jobs on a thread."""
