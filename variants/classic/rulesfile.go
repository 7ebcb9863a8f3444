package classic

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"puyo64/lang"
	"puyo64/rules"
	"puyo64/textfile/tomlfile"
)

// The limits of a rules file.
const (
	maxFigure = 1_000_000 // for the target, points and weights
	maxGoal   = 1_000_000_000
	maxStages = 100
	minSpeed  = 0.01
	maxSpeed  = 30 // a row in every tick
)

// ParseRules reads a rules file. What it leaves out keeps Classic's value; a mistake is
// named with its key and line.
func ParseRules(file []byte) (rules.Config, error) { return ParseRulesOver(rules.Classic(), file, nil) }

// Objection says why a mode cannot honour a key, or returns the zero phrase if it can. It is asked
// after each key is read, with the rules so far. A key in a stage comes by its own name, such as
// "goal", and is in the last of the stages; the opening of a stage is "stage".
type Objection func(key string, read *rules.Config) lang.Phrase

// ParseRulesOver reads a rules file over a mode's own rules, which a left-out key keeps. A key that object has a
// reason against is passed over, and listed in the config's Unused; a nil object takes them all.
func ParseRulesOver(own rules.Config, file []byte, object Objection) (rules.Config, error) {
	settings, err := tomlfile.ParsePlain(file)
	if err != nil {
		return rules.Config{}, err
	}
	r := rulesReader{Config: own, ownStages: own.Stages, lines: map[string]int{}}
	for _, setting := range settings {
		err = r.offer(setting, object)
		if err != nil {
			return rules.Config{}, err
		}
	}
	if r.given("numbers") { // so that the order in the file does not change the game
		slices.SortFunc(r.Numbers, func(a, b rules.Odds) int { return cmp.Compare(a.Number, b.Number) })
	}
	r.fitMinus(object)
	return r.Config, cmp.Or(r.checkNumbers(), r.checkPoints(), r.checkStages())
}

func keyOf(s tomlfile.Setting) string {
	if s.Path[0] == "stage" && len(s.Path) == 3 {
		return s.Path[2]
	}
	return s.Path[0]
}

type rulesReader struct {
	rules.Config
	ownStages []rules.Stage
	lines     map[string]int // of each key read so far, and of the latest under each top key
	// unusedStages counts the stages that the mode has no room for. Their keys are checked, and then passed over.
	unusedStages int
}

// offer reads a setting, and takes it back if the mode objects to it.
func (r *rulesReader) offer(s tomlfile.Setting, object Objection) error {
	if object == nil {
		return r.take(s)
	}
	before := r.Config
	before.Stages = slices.Clone(r.Stages)
	if r.unusedStages > 0 && s.Path[0] == "stage" {
		r.Stages = append(r.Stages, make([]rules.Stage, r.unusedStages)...)
		err := r.read(s)
		r.unusedStages = len(r.Stages) - len(before.Stages)
		r.Config = before
		return err
	}
	err := r.take(s)
	if err != nil {
		return err
	}
	key := keyOf(s)
	reason := object(key, &r.Config)
	if reason.IsZero() {
		return nil
	}
	if key == "stage" {
		r.unusedStages = 1
	}
	r.Config = before
	if !r.isUnused(key) {
		r.Unused = append(r.Unused, rules.UnusedKey{Key: key, Reason: reason})
	}
	return nil
}

func (r *rulesReader) take(s tomlfile.Setting) error {
	err := r.read(s)
	r.lines[s.Path[0]] = s.Line
	r.lines[s.Name()] = s.Line
	return err
}

func (r *rulesReader) isUnused(key string) bool {
	return slices.ContainsFunc(r.Unused, func(unused rules.UnusedKey) bool { return unused.Key == key })
}

// fitMinus keeps a mode's own share of minus out of a teacher's arithmetic. A file with a goal was written for
// Classic, whose first stage has no minus, so a mode without goals is told that the file has asked for none.
func (r *rulesReader) fitMinus(object Objection) {
	if object == nil || r.given("stage.1.minus_percent") {
		return
	}
	first := r.Stages[0]
	isCrowded := first.MinusPercent+first.TimesPercent+first.DividePercent > 100
	if r.isUnused("goal") || isCrowded {
		r.Stages[0].MinusPercent = 0
		object("minus_percent", &r.Config)
	}
}

func (r *rulesReader) given(key string) bool { return r.lines[key] > 0 }

func (r *rulesReader) read(s tomlfile.Setting) (err error) {
	switch s.Path[0] {
	case "numbers":
		return r.readNumber(s)
	case "stage":
		return r.readStage(s)
	}
	switch s.Name() {
	case "columns":
		r.Columns, err = s.Int(rules.MinColumns, rules.MaxColumns)
	case "rows":
		r.Rows, err = s.Int(rules.MinRows, rules.MaxRows)
	case "target":
		r.Target, err = s.Int(2, maxFigure)
	case "arithmetic":
		r.Order, err = readOrder(s)
	case "over_dies":
		r.OverDies, err = s.Bool()
	case "sweeps":
		r.Sweeps, err = s.Bool()
	case "vanish_points":
		r.VanishPoints, err = s.Int(0, maxFigure)
	case "drop_points":
		r.DropPoints, err = s.Int(0, maxFigure)
	case "goal", "speed", "minus_percent", "times_percent", "divide_percent":
		err = s.Errorf("belongs in a stage: write [[stage]] on a line above it")
	default:
		err = s.Errorf("is an unknown key: use %s or [[stage]]",
			"columns, rows, target, arithmetic, over_dies, sweeps, vanish_points, drop_points, numbers")
	}
	return err
}

func (r *rulesReader) readNumber(s tomlfile.Setting) error {
	if !r.given("numbers") {
		r.Numbers = nil
	}
	if len(s.Path) == 1 && s.Value == (tomlfile.Table{}) {
		return nil
	}
	number, err := strconv.Atoi(s.Path[len(s.Path)-1])
	if len(s.Path) != 2 || err != nil || number < 1 || number > maxFigure {
		return s.Errorf("must give numbers from 1 to %d their weights, as in numbers = { 2 = 50, 4 = 30 }", maxFigure)
	}
	weight, err := s.Int(0, maxFigure)
	if weight > 0 {
		r.Numbers = append(r.Numbers, rules.Odds{Number: rules.Cell(number), Weight: weight})
	}
	return err
}

func (r *rulesReader) readStage(s tomlfile.Setting) (err error) {
	if !r.given("stage") {
		r.Stages = nil
	}
	if s.Name() == stageName(len(r.Stages)) && s.Value == (tomlfile.Table{}) {
		return r.openStage(s)
	}
	if len(s.Path) != 3 || len(r.Stages) == 0 {
		return s.Errorf("must be written as [[stage]], with two brackets, once for each stage")
	}
	stage := &r.Stages[len(r.Stages)-1]
	switch s.Path[2] {
	case "goal":
		stage.Goal, err = s.Int(1, maxGoal)
	case "speed":
		stage.Speed, err = readSpeed(s)
	case "minus_percent":
		stage.MinusPercent, err = s.Int(0, 100)
	case "times_percent":
		stage.TimesPercent, err = s.Int(0, 100)
	case "divide_percent":
		stage.DividePercent, err = s.Int(0, 100)
	default:
		err = s.Errorf("is an unknown key: a stage has %s, and other keys go above the first stage",
			"goal, speed, minus_percent, times_percent, divide_percent")
	}
	return err
}

// openStage begins a stage with the values of the mode's own of that number, or of its last.
func (r *rulesReader) openStage(s tomlfile.Setting) error {
	if len(r.Stages) == maxStages {
		return s.Errorf("is over the limit of %d stages", maxStages)
	}
	r.Stages = append(r.Stages, r.ownStages[min(len(r.Stages), len(r.ownStages)-1)])
	return nil
}

func stageName(index int) string { return "stage." + strconv.Itoa(index+1) }

// readSpeed returns a speed in hundredths.
func readSpeed(s tomlfile.Setting) (int, error) {
	speed, ok := s.Number()
	allowed := speed == 0 || speed >= minSpeed && speed <= maxSpeed
	if !ok || !allowed {
		return 0, s.Errorf("must be a number from %v to %v, or 0 for no clock", minSpeed, maxSpeed)
	}
	return int(math.Round(speed * 100)), nil
}

func readOrder(s tomlfile.Setting) (rules.Order, error) {
	name, _ := s.Value.(string)
	order, ok := rules.OrderNamed(name)
	if !ok {
		return order, s.Errorf(`must be "classic" or "school"`)
	}
	return order, nil
}

// The checks below refuse values that are impossible only together.

func (r *rulesReader) checkNumbers() error {
	if len(r.Numbers) == 0 && r.given("numbers") {
		return r.at("numbers").Errorf("needs a number with a weight above 0")
	}
	dealsTarget := slices.ContainsFunc(r.Numbers, func(odds rules.Odds) bool { return int(odds.Number) == r.Target })
	switch {
	case dealsTarget && r.given("numbers"):
		return r.at("numbers").Errorf("cannot hold the target, %d", r.Target)
	case dealsTarget:
		return r.at("target").Errorf("cannot be one of the numbers that are dealt")
	}
	return nil
}

func (r *rulesReader) checkPoints() error {
	if r.VanishPoints == 0 && r.DropPoints == 0 && r.Stages[0].Goal > 0 {
		return r.at("drop_points").Errorf("and vanish_points are both 0, so no goal can be reached")
	}
	return nil
}

func (r *rulesReader) checkStages() error {
	for i, stage := range r.Stages {
		if stage.MinusPercent+stage.TimesPercent+stage.DividePercent > 100 {
			return r.at(stageName(i)).Errorf(
				"deals over 100 percent: minus_percent is %d, times_percent %d and divide_percent %d",
				stage.MinusPercent, stage.TimesPercent, stage.DividePercent)
		}
		if (stage.Speed == 0) != (r.Stages[0].Speed == 0) {
			return r.at(stageName(i) + ".speed").Errorf("must be 0 in every stage or in none")
		}
	}
	return nil
}

// at returns a key as a setting to blame. One that was left out has the line of its table.
func (r *rulesReader) at(key string) tomlfile.Setting {
	path := strings.Split(key, ".")
	table := strings.Join(path[:len(path)-1], ".")
	return tomlfile.Setting{Line: cmp.Or(r.lines[key], r.lines[table]), Path: path}
}

// warnOfUnused names the keys that were passed over, and gives the reason if there is only one.
func warnOfUnused(unused []rules.UnusedKey) lang.Phrase {
	var keys lang.Phrase
	for _, u := range unused {
		key := lang.Phrasef("%s", u.Key)
		if u.Key == "stage" {
			key = lang.Phrasef("stages after the first")
		}
		if !keys.IsZero() {
			key = lang.Phrasef("%s, %s", keys, key)
		}
		keys = key
	}
	switch len(unused) {
	case 0:
		return lang.Phrase{}
	case 1:
		return lang.Phrasef("This mode does not use %s: %s.", keys, unused[0].Reason)
	}
	return lang.Phrasef("This mode does not use %s.", keys)
}
