package bot

// feature is something about a board that makes it better or worse.
type feature int

// The features. Those that speak of value count a number as its share of the target.
const (
	targetsMade feature = iota // on the way to the board
	nearTop                    // the square of how far a column reaches into the top four rows

	// Numbers. One is live while nothing, or only an operator, lies on it.
	liveNumber
	buriedNumber
	liveValue
	liveValueSquared // one big number is nearer the target than two halves
	buriedValue
	valueToTheRight // by column: results drift left, so that is where clutter is swept anyway
	valueByClutter  // for each operator and dead block that a live number would sweep
	nearlyThere     // a number that one more could finish
	numberOnNumber
	numberByNumber

	// Clutter: operators and dead blocks.
	plus
	minus
	deadBlock
	operatorOnOperator
	operatorByNumber
	clutterOnClutter
	clutterAtRightWall

	// Sockets: landing places where a number would be added to something.
	socket
	bestSocketValue
	finishingNumber // each different number that would make the target somewhere

	features
)

// weights is what one of each feature is worth. TestTune searches for them.
var weights = [features]int{
	targetsMade:        2730,
	nearTop:            -68,
	liveNumber:         -140,
	buriedNumber:       -460,
	liveValue:          170,
	liveValueSquared:   1150,
	buriedValue:        678,
	valueToTheRight:    170,
	valueByClutter:     96,
	nearlyThere:        350,
	numberOnNumber:     -328,
	numberByNumber:     -160,
	plus:               -412,
	minus:              -450,
	deadBlock:          -390,
	operatorOnOperator: -272,
	operatorByNumber:   66,
	clutterOnClutter:   -150,
	clutterAtRightWall: -234,
	socket:             205,
	bestSocketValue:    164,
	finishingNumber:    330,
}
