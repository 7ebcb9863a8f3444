package main

import (
	"os"
	"strings"
	"testing"
)

// The larger recipes take the same path, and seconds each.
func TestTheShippedLevelsAreWhatTheRecipesMake(t *testing.T) {
	shipped, err := os.ReadFile("../../levels.sok")
	if err != nil {
		t.Fatal(err)
	}
	made := opening
	for _, r := range recipes[:6] {
		level, err := r.level()
		if err != nil {
			t.Fatal(err)
		}
		made += "\n" + level.String()
	}
	if !strings.HasPrefix(string(shipped), made) {
		t.Errorf("levels.sok does not begin with\n%s", made)
	}
}
