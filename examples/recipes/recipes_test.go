package recipes

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/variants/zen"
)

func TestJoinAndFloorCombine(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(Join(), Floor()), "6 . . . .")
	forecast := table.Drop("&4@1")
	table.Expect()
	want := systems.Effects{{Plugin: "streak", Points: 100}, {Plugin: "floor", Words: "×2", Points: 100}}
	if !slices.Equal(forecast.Effects, want) {
		t.Errorf("got %+v", forecast.Effects)
	}
}

func TestTheRushIsOfferedOnline(t *testing.T) {
	if !Modes()[1].PlaysOnline() {
		t.Error("it is not")
	}
}

func TestEveryRecipeInTheManualIsCodeOfThisModule(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	var source strings.Builder
	for _, name := range append(files, "cmd/term/main.go") {
		source.WriteString(read(t, name))
	}
	recipes := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "../../docs/variants.md"), -1)
	if len(recipes) < 6 {
		t.Fatalf("the manual has %d recipes", len(recipes))
	}
	for _, recipe := range recipes {
		if !strings.Contains(source.String(), recipe[1]) {
			t.Errorf("no file has this recipe:\n%s", recipe[1])
		}
	}
}

func read(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
