package endless

import (
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

const pairsPerLevel = 20

// firstLevelData is what the levels rise from. What a rules file sets in its stage never rises.
type firstLevelData struct {
	points                 int // for a 64
	fixedSpeed, fixedMinus bool
}

var firstLevel = donburi.NewComponentType[firstLevelData]()

// noteKey is shown each key of a rules file, and objects to none.
func (f *firstLevelData) noteKey(key string, _ *rules.Config) lang.Phrase {
	f.fixedSpeed = f.fixedSpeed || key == "speed"
	f.fixedMinus = f.fixedMinus || key == "minus_percent"
	return lang.Phrase{}
}

// stageAt returns the speed and the share of minus in a level, from 1.
func stageAt(level int) rules.Stage {
	return rules.Stage{Speed: min(50+10*(level-1), 250), MinusPercent: min(5*(level-1), 25)}
}

func levelOf(w *engine.World) int { return engine.The(w, components.Well).Stage }

// levelsPlugin makes the game faster and its 64s dearer as it goes on.
func levelsPlugin() engine.Plugin {
	return engine.Plugin{
		ID:      "levels",
		Name:    "Levels",
		Quiet:   true,
		Changes: engine.BetweenMoves,
		Systems: []engine.System{{Name: "LevelUp", When: systems.OnDealt, Run: levelUp}},
	}
}

// levelUp raises the speed, the share of minus and what a 64 pays, every so many pairs.
func levelUp(w *engine.World) {
	level := 1 + engine.The(w, components.Tally).Landed/pairsPerLevel
	if level <= levelOf(w) {
		return
	}
	engine.The(w, components.Well).Stage = level
	first := engine.The(w, firstLevel)
	stage := engine.The(w, systems.Stage)
	if !first.fixedSpeed {
		stage.Speed = stageAt(level).Speed
	}
	if !first.fixedMinus {
		room := 100 - stage.TimesPercent - stage.DividePercent
		stage.MinusPercent = min(stageAt(level).MinusPercent, room)
	}
	engine.The(w, systems.Rules).VanishPoints = first.points * level
	w.Emit(engine.Event{Kind: engine.Advanced, Value: level})
}

func levelPanel(w *engine.World, b *view.Board) view.Panel {
	config := engine.The(w, systems.Rules)
	return view.Panel{
		Label: b.Say("Level"),
		Value: strconv.Itoa(levelOf(w)),
		Note:  b.Say("a %d pays %d", config.Target, config.VanishPoints),
		Have:  engine.The(w, components.Tally).Landed % pairsPerLevel,
		Need:  pairsPerLevel,
	}
}
