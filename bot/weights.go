package bot

// Weights say what one of each feature of a board is worth, where a target is worth
// [TargetWorth]. The features that speak of value count a number as its share of the target.
type Weights struct {
	NearTop int // the square of how far a column reaches into the top four rows

	// Numbers. One is live while nothing, or only an operator, lies on it.
	LiveNumber       int
	BuriedNumber     int
	LiveValue        int
	LiveValueSquared int // one big number is nearer the target than two halves
	BuriedValue      int
	ValueToTheRight  int // by column: results drift left, so that is where clutter is swept anyway
	ValueByClutter   int // for each operator and dead block that a live number would sweep
	NearlyThere      int // a number that one more could finish
	NumberOnNumber   int
	NumberByNumber   int

	// Clutter: operators and dead blocks.
	Plus               int
	OtherOperator      int
	DeadBlock          int
	OperatorOnOperator int
	OperatorByNumber   int
	ClutterOnClutter   int
	ClutterAtRightWall int

	// Sockets: landing places where a number would be added to something.
	Socket          int
	BestSocketValue int
	FinishingNumber int // each different number that would make the target somewhere
}

// UsualWeights returns the weights for making many targets. The command internal/cmd/tune finds them.
func UsualWeights() Weights {
	return Weights{
		NearTop:            -68,
		LiveNumber:         -140,
		BuriedNumber:       -460,
		LiveValue:          170,
		LiveValueSquared:   1150,
		BuriedValue:        678,
		ValueToTheRight:    170,
		ValueByClutter:     96,
		NearlyThere:        350,
		NumberOnNumber:     -328,
		NumberByNumber:     -160,
		Plus:               -412,
		OtherOperator:      -450,
		DeadBlock:          -390,
		OperatorOnOperator: -272,
		OperatorByNumber:   66,
		ClutterOnClutter:   -150,
		ClutterAtRightWall: -234,
		Socket:             205,
		BestSocketValue:    164,
		FinishingNumber:    330,
	}
}
