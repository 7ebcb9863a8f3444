// Package languages holds the catalogues of the languages that the game speaks beside English.
//
// A language is a folder of TOML files, named by its tag. Each line gives an English sentence
// and its translation. The package's test lists the lines that a language lacks or no longer needs.
package languages

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/textfile"
)

//go:embed */*.toml
var files embed.FS

// english is the tag of the language in which the code is written.
const english = "en"

// Tags lists the languages of a program with some modes: English, and then the rest in order.
func Tags(modes []engine.Mode) []string {
	var tags []string
	folders, _ := files.ReadDir(".") // an embedded root is always there
	for _, folder := range folders {
		tags = append(tags, folder.Name())
	}
	for _, mode := range modes {
		tags = slices.AppendSeq(tags, maps.Keys(mode.Sentences))
	}
	tags = slices.DeleteFunc(tags, func(tag string) bool { return tag == english })
	slices.Sort(tags)
	return slices.Insert(slices.Compact(tags), 0, english)
}

// TagOf returns the language of a locale such as "ko-KR" or "ko_KR.UTF-8".
func TagOf(locale string) string {
	end := strings.IndexAny(locale+".", "-_.@")
	return strings.ToLower(locale[:end])
}

// Load returns a language with our sentences and those that the modes bring. One that nobody
// has sentences for is English.
func Load(tag string, modes []engine.Mode) lang.Language {
	if tag == english || !slices.Contains(Tags(modes), tag) {
		return lang.Language{}
	}
	catalogues := []lang.Sentences{builtIn(tag)}
	for _, mode := range modes {
		catalogues = append(catalogues, mode.Sentences[tag])
	}
	return lang.New(tag, catalogues...)
}

// Name returns what a language calls itself.
func Name(language lang.Language) string {
	name := language.Say("English")
	if name == "English" && language.Tag() != english { // its catalogue does not say
		return language.Tag()
	}
	return name
}

// builtIn returns the sentences of all of a language's files. It is empty if only a variant speaks the language.
func builtIn(tag string) lang.Sentences {
	all := lang.Sentences{}
	for _, name := range filesOf(tag) {
		maps.Copy(all, mustRead(name))
	}
	return all
}

func filesOf(tag string) []string {
	names, _ := fs.Glob(files, tag+"/*.toml") // a tag with a broken pattern has no files
	return names
}

func mustRead(name string) lang.Sentences {
	data, _ := files.ReadFile(name) // an embedded file that was listed can be read
	sentences, err := parse(data)
	if err != nil {
		panic(fmt.Sprintf("the catalogue %s is broken: %v", name, err))
	}
	return sentences
}

// parse leaves out the lines that are not yet filled in, so that they stay in English.
func parse(file []byte) (sentences lang.Sentences, err error) {
	err = toml.Unmarshal([]byte(textfile.Decode(file)), &sentences)
	mistake, ok := errors.AsType[*toml.DecodeError](err)
	if ok {
		line, _ := mistake.Position()
		return nil, &textfile.Error{Line: line, Err: err}
	}
	maps.DeleteFunc(sentences, func(_, translation string) bool { return translation == "" })
	return sentences, err
}
