package puzzle

import (
	"cmp"

	"puyo64/engine"
	"puyo64/lang"
)

// Learn returns the tutorial: puzzles that each say what to do.
func Learn() engine.Mode {
	mode := Mode()
	mode.ID = "learn"
	mode.Name = "Learn to play"
	mode.Summary = "Short lessons on the rules and on technique, at your own pace."
	mode.Tutorial = true
	mode.Levels = lessons
	mode.Identify = identifyLesson
	mode.Start = startLesson
	mode.Look = lookAtLesson
	return mode
}

func lessons(file []byte) ([]engine.Level, error) {
	if file != nil {
		return nil, lang.Errorf("the tutorial takes no file: play it with --mode puzzle")
	}
	return shippedLevels(tutorial)
}

// firstEditions gives each lesson whose board has been revised the identity that it was released
// with, so that the stars earned then still count.
var firstEditions = map[string]string{
	"goal: make 64\npairs: 2+\n+ . . . .\n62 8 . . .\n": "goal: make 64\npairs: 2+\n. . . + .\n. . . 62 .\n",
}

func identifyLesson(text string) string {
	identity := identify(text)
	return cmp.Or(firstEditions[identity], identity)
}
