"""The HTTP service. A request goes: guard -> a route -> a task in a lane's batch -> the annotator -> the answer."""
