// The whole PDF, for whichever part was asked for.
#import "style.typ": ink, pack
#import "badges.typ": badge-sheets
#import "box.typ": box-sheet
#import "pictures.typ": picture-sheet
#import "poster.typ": poster
#import "rules.typ": rule-sheet
#import "sheets.typ": back-sheet, face-sheet
#import "signs.typ": signs

#set document(title: "Bamsematch", date: none)
#set page(paper: (a4: "a4", letter: "us-letter").at(pack.paper), margin: 13mm)
#set text(font: "Nunito", weight: 500, fill: ink, lang: pack.lang)

#let card-sheets() = for deck in pack.decks {
  for index in range(pack.sheets.len()) {
    page(margin: 0mm, face-sheet(deck, index))
    if pack.backs { page(margin: 0mm, back-sheet(deck)) }
  }
}

#if pack.part == "game" {
  // These two fill both sides of the first sheet, so in duplex every page of faces is a front.
  page(rule-sheet)
  page(poster)
  card-sheets()
} else if pack.part == "stations" {
  for sign in signs() { page(sign) }
  for _ in pack.decks { page(picture-sheet()) }
  card-sheets()
} else if pack.part == "rules" {
  page(picture-sheet())
  page(rule-sheet)
  page(poster)
} else if pack.part == "badges" {
  for sheet in badge-sheets() { page(margin: 0mm, sheet) }
} else {
  for deck in pack.decks { page(margin: 0mm, box-sheet(deck)) }
}
