package classic

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"puyo64/rules"
	"puyo64/textfile/tomlfile"
)

// The limits of a rules file.
const (
	maxFigure = 1_000_000 // for the target, points and weights
	maxGoal   = 1_000_000_000
	maxStages = 100
	maxSpeed  = 30 // a row in every tick
)

// ParseRules reads a rules file. What it leaves out keeps Classic's value; a mistake is
// named with its key and line.
func ParseRules(file []byte) (rules.Config, error) {
	settings, err := tomlfile.Parse(file)
	if err != nil {
		return rules.Config{}, err
	}
	r := rulesReader{Config: rules.Classic(), last: map[string]tomlfile.Setting{}}
	for _, setting := range settings {
		if err := r.read(setting); err != nil {
			return rules.Config{}, err
		}
		r.last[setting.Path[0]], r.last[setting.Name()] = setting, setting
	}
	slices.SortFunc(r.Numbers, func(a, b rules.Odds) int { return cmp.Compare(a.Number, b.Number) })
	return r.Config, r.checkWhole()
}

type rulesReader struct {
	rules.Config
	last map[string]tomlfile.Setting // by name, and the latest under each top key
}

func (r *rulesReader) read(s tomlfile.Setting) (err error) {
	switch name := s.Name(); {
	case name == "columns":
		r.Columns, err = s.Int(rules.MinColumns, rules.MaxColumns)
	case name == "rows":
		r.Rows, err = s.Int(rules.MinRows, rules.MaxRows)
	case name == "target":
		r.Target, err = s.Int(2, maxFigure)
	case name == "vanish_points":
		r.VanishPoints, err = s.Int(0, maxFigure)
	case name == "drop_points":
		r.DropPoints, err = s.Int(0, maxFigure)
	case s.Path[0] == "numbers":
		err = r.readNumber(s)
	case s.Path[0] == "stage":
		err = r.readStage(s)
	default:
		err = s.Errorf("is an unknown key: use columns, rows, target, vanish_points, drop_points, numbers or [[stage]]")
	}
	return err
}

func (r *rulesReader) readNumber(s tomlfile.Setting) error {
	if _, seen := r.last["numbers"]; !seen {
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
	if _, seen := r.last["stage"]; !seen {
		r.Stages = nil
	}
	if s.Name() == "stage."+strconv.Itoa(len(r.Stages)+1) && s.Value == (tomlfile.Table{}) {
		if len(r.Stages) == maxStages {
			return s.Errorf("is over the limit of %d stages", maxStages)
		}
		classic := rules.Classic().Stages
		r.Stages = append(r.Stages, classic[min(len(r.Stages), len(classic)-1)])
		return nil
	}
	if len(s.Path) != 3 || len(r.Stages) == 0 {
		return s.Errorf("must be written as [[stage]], with two brackets, once for each stage")
	}
	switch stage := &r.Stages[len(r.Stages)-1]; s.Path[2] {
	case "goal":
		stage.Goal, err = s.Int(1, maxGoal)
	case "minus_percent":
		stage.MinusPercent, err = s.Int(0, 100)
	case "speed":
		speed, ok := s.Number()
		if !ok || speed < 0.01 || speed > maxSpeed {
			return s.Errorf("must be a number from 0.01 to %d", maxSpeed)
		}
		stage.Speed = int(math.Round(speed * 100))
	default:
		err = s.Errorf("is an unknown key: a stage has goal, speed and minus_percent, and other keys go above the first stage")
	}
	return err
}

// checkWhole refuses values that are impossible only together.
func (r *rulesReader) checkWhole() error {
	if len(r.Numbers) == 0 {
		return r.blame("numbers", "needs a number with a weight above 0")
	}
	if slices.ContainsFunc(r.Numbers, func(o rules.Odds) bool { return int(o.Number) == r.Target }) {
		if _, own := r.last["numbers"]; own {
			return r.blame("numbers", "cannot hold the target, "+strconv.Itoa(r.Target))
		}
		return r.blame("target", "cannot be one of the numbers that are dealt")
	}
	if r.VanishPoints == 0 && r.DropPoints == 0 {
		return r.blame("drop_points", "and vanish_points are both 0, so no goal can be reached")
	}
	return nil
}

func (r *rulesReader) blame(key, mistake string) error {
	return tomlfile.Setting{Line: r.last[key].Line, Path: []string{key}}.Errorf("%s", mistake)
}
