package screens

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
	"testing"
)

// shared are the packages that features may import. Each may import only those before it.
var shared = []string{"ui", "to", "dispatch", "download", "describe", "offer", "live", "play"}

func TestNoPackageImportsAFeature(t *testing.T) {
	folders, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		pkg, err := build.ImportDir(folder.Name(), 0)
		if err != nil { // it is a file, or holds no package
			continue
		}
		allowed := shared
		place := slices.Index(shared, folder.Name())
		if place >= 0 {
			allowed = shared[:place]
		}
		for _, path := range pkg.Imports {
			name, isOurs := strings.CutPrefix(path, "puyo64/app/internal/screens/")
			if isOurs && !slices.Contains(allowed, name) {
				t.Errorf("%s imports %s: go there by a value of package to", folder.Name(), name)
			}
		}
	}
}

func TestEveryPlaceIsRouted(t *testing.T) {
	places, err := parser.ParseFile(token.NewFileSet(), "to/to.go", nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	router, err := os.ReadFile("screens.go")
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(places) {
		place, ok := node.(*ast.TypeSpec)
		if ok && !strings.Contains(string(router), "case to."+place.Name.Name+":") {
			t.Errorf("route has no case for to.%s", place.Name.Name)
		}
	}
}
