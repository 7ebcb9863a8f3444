package bot

// Weights lets the tuner try others.
var Weights = weights[:]
