# German. Model-translated, and not reviewed by a person.
advice: "Verlegeplan: wann jede Ladung ankommt. Einer je Spiel."
player: Spieler
from: ab Tag {day}
to: {main: "zum Hauptstandort, ab Tag {day}", forward: "zum Vorausstandort, ab Tag {day}"}
key: "{box} Container (eckig)    {person} Trupps (rund)"
opens: Offen ab
site: {main: Hauptstandort, forward: Vorausstandort}
at_start: abgehakt, wenn zu Beginn vor Ort
in_all: "Insgesamt: **{pieces}** und **{blocks}**."
