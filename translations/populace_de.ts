<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Populace</name>
    <message>
        <source>error: cannot start %1: %2</source>
        <translation>Fehler: %1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Relink {}</source>
        <translation>{} neu verknüpfen</translation>
    </message>
    <message>
        <source>%1: error: the importer crashed on this file
</source>
        <translation>%1: Fehler: Der Import ist an dieser Datei abgestürzt
</translation>
    </message>
    <message>
        <source>%1: error: the import timed out after five minutes
</source>
        <translation>%1: Fehler: Die Datei war nach fünf Minuten noch nicht gelesen
</translation>
    </message>
    <message>
        <source>%1: error: the file contains no %2
</source>
        <translation>%1: Fehler: Die Datei enthält nichts vom Typ „%2“
</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Hide {}</source>
        <translation>{} ausblenden</translation>
    </message>
    <message>
        <source>Show {}</source>
        <translation>{} einblenden</translation>
    </message>
    <message>
        <source>Lock {}</source>
        <translation>{} sperren</translation>
    </message>
    <message>
        <source>Unlock {}</source>
        <translation>{} entsperren</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>The autosave failed: %1</source>
        <translation>Es konnte keine Kopie zur Wiederherstellung angelegt werden: %1</translation>
    </message>
    <message>
        <source>the world</source>
        <translation>Welt</translation>
    </message>
    <message numerus="yes">
        <source>{} inhabitant</source>
        <comment>{} inhabitants</comment>
        <translation>
            <numerusform>{} Bewohner</numerusform>
            <numerusform>{} Bewohner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} object</source>
        <comment>{} objects</comment>
        <translation>
            <numerusform>{} Objekt</numerusform>
            <numerusform>{} Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix Origin and Facing</source>
        <translation>Ursprung und Ausrichtung korrigieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Verknüpfen…</translation>
    </message>
    <message>
        <source>%1 was not found. Relink it.</source>
        <translation>%1 wurde nicht gefunden. Verknüpfen Sie die Datei neu.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Fix the origin and facing of {}</source>
        <translation>Ursprung und Ausrichtung von {} korrigieren</translation>
    </message>
    <message>
        <source>Click the ground to place %1</source>
        <translation>Auf den Boden klicken, um %1 zu platzieren</translation>
    </message>
    <message>
        <source>Click the ground to place %1, or a person to give them this body</source>
        <translation>Auf den Boden klicken, um %1 zu platzieren, oder auf eine Person, um ihr diesen Körper zu geben</translation>
    </message>
    <message>
        <source>%1 %2, %L3 N</source>
        <translation>%1 %2, %L3 N</translation>
    </message>
    <message>
        <source>Make Physical</source>
        <translation>Physik geben</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>Arrows in the scene</source>
        <translation>Pfeile in der Szene</translation>
    </message>
    <message>
        <source>Gives the selected props mass, weight, a solid surface and friction.</source>
        <translation>Gibt den ausgewählten Requisiten Masse, Gewicht, eine feste Oberfläche und Reibung.</translation>
    </message>
    <message>
        <source>Red repels and blue attracts. Intent is dotted. An arrow of 1 m equals the object&apos;s weight.</source>
        <translation>Rot stößt ab, Blau zieht an. Absichten sind gepunktet. Das Gewicht eines Objekts ist 1 m lang.</translation>
    </message>
    <message>
        <source>The field to plot</source>
        <translation>Das darzustellende Feld</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Forces of %1</source>
        <translation>Kräfte von %1</translation>
    </message>
    <message>
        <source>No force fields yet. Add one, or type here.</source>
        <translation>Es hat keine Felder. Fügen Sie eines hinzu oder schreiben Sie hier.</translation>
    </message>
    <message>
        <source>The plugin for forces is missing.</source>
        <translation>Das Plugin für Kräfte fehlt.</translation>
    </message>
    <message>
        <source>Select a prop, an inhabitant, a species or the world.</source>
        <translation>Wählen Sie ein Requisit, einen Bewohner, eine Art oder die Welt.</translation>
    </message>
    <message>
        <source>Change the forces of {}</source>
        <translation>Kräfte von {} ändern</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>In this play, %1</source>
        <translation>In diesem Spiel: %1</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Make {} physical</source>
        <translation>{} Physik geben</translation>
    </message>
    <message>
        <source>+ repels</source>
        <translation>+ stößt ab</translation>
    </message>
    <message>
        <source>− attracts</source>
        <translation>− zieht an</translation>
    </message>
    <message>
        <source>Strength against distance</source>
        <translation>Stärke über dem Abstand</translation>
    </message>
    <message>
        <source>Plotted for an object that slides at 1 m/s under its own weight, near a charge of +1.</source>
        <translation>Für ein Objekt, das unter seinem Gewicht mit 1 m/s gleitet, nahe einer Ladung von +1.</translation>
    </message>
    <message>
        <source>There is no field to plot.</source>
        <translation>Es gibt kein Feld zum Darstellen.</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>distance, d</source>
        <translation>Abstand, d</translation>
    </message>
    <message>
        <source>%1, %L2 N</source>
        <translation>%1, %L2 N</translation>
    </message>
    <message>
        <source>%1. It began at %2, and is now %3.</source>
        <translation>%1. Es begann bei %2 und liegt jetzt bei %3.</translation>
    </message>
    <message>
        <source>%1 at %L2 s</source>
        <translation>%1 bei %L2 s</translation>
    </message>
    <message>
        <source>Keep for the next play</source>
        <translation>Für das nächste Spiel behalten</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Forget All</source>
        <translation>Alle vergessen</translation>
    </message>
    <message>
        <source>Remembered feelings</source>
        <translation>Erinnerte Gefühle</translation>
    </message>
    <message>
        <source>%1 thinks better of %2</source>
        <translation>%1 hält mehr von %2</translation>
    </message>
    <message>
        <source>%1 thinks less of %2</source>
        <translation>%1 hält weniger von %2</translation>
    </message>
    <message>
        <source>%1 (heard of it)</source>
        <translation>%1 (hat davon gehört)</translation>
    </message>
    <message>
        <source>%1 (saw it)</source>
        <translation>%1 (hat es gesehen)</translation>
    </message>
    <message>
        <source>%1 (was bumped)</source>
        <translation>%1 (wurde angerempelt)</translation>
    </message>
    <message>
        <source>%1 (saw it, and heard of it)</source>
        <translation>%1 (hat es gesehen und davon gehört)</translation>
    </message>
    <message>
        <source>Saves the remembered feelings in a file beside the world.</source>
        <translation>Speichert die Erinnerungen in einer Datei neben der Welt.</translation>
    </message>
    <message>
        <source>Membership curves</source>
        <translation>Zugehörigkeitskurven</translation>
    </message>
    <message>
        <source>Drag a point. Double-click to add one, and right-click to remove one.</source>
        <translation>Ziehen Sie einen Punkt. Ein Doppelklick fügt einen hinzu, ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Choose a state, and add a curve to it. A state with no curve is active to the degree that no other state is.</source>
        <translation>Wählen Sie einen Zustand und geben Sie ihm eine Kurve. Ein Zustand ohne Kurve gilt, soweit kein anderer gilt.</translation>
    </message>
    <message>
        <source>Change a curve</source>
        <translation>Kurve ändern</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Add a new state</source>
        <translation>Neuen Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a curve</source>
        <translation>Kurve hinzufügen</translation>
    </message>
    <message>
        <source>%1  %2%</source>
        <translation>%1  %2%</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>States and transitions</source>
        <translation>Zustände und Übergänge</translation>
    </message>
    <message>
        <source>New State</source>
        <translation>Neuer Zustand</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Drag between nodes to connect  ·  Drag a name to move  ·  Right-click to nest</source>
        <translation>Zwischen Kreisen ziehen verbindet  ·  Namen ziehen verschiebt  ·  Rechtsklick verschachtelt</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the emblem of a state with history</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>Übergang hinzufügen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>New Substate</source>
        <translation>Neuer Unterzustand</translation>
    </message>
    <message>
        <source>Transition to Itself</source>
        <translation>Übergang zu sich selbst</translation>
    </message>
    <message>
        <source>Delete from %1</source>
        <translation>Aus %1 löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>each part of a mind needs a unique name</source>
        <translation>jeder Teil einer Denkweise braucht einen eigenen Namen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>Der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Settings and Variables</source>
        <translation>Einstellungen und Variablen</translation>
    </message>
    <message>
        <source>Delete Mind</source>
        <translation>Denkweise löschen</translation>
    </message>
    <message>
        <source>New Mind</source>
        <translation>Neue Denkweise</translation>
    </message>
    <message>
        <source>Creates a mind and assigns it to the selected inhabitants or species.</source>
        <translation>Die ausgewählten Bewohner oder Arten erhalten sie.</translation>
    </message>
    <message>
        <source>The mind to edit</source>
        <translation>Die zu bearbeitende Denkweise</translation>
    </message>
    <message>
        <source>Assign a mind to {}</source>
        <translation>{} eine Denkweise geben</translation>
    </message>
    <message>
        <source>There are no minds yet. Select an inhabitant or a species, and press New Mind.</source>
        <translation>Es gibt noch keine Denkweisen. Wählen Sie einen Bewohner oder eine Art und drücken Sie „Neue Denkweise“.</translation>
    </message>
    <message>
        <source>Nobody is running this mind now.</source>
        <translation>Gerade folgt niemand dieser Denkweise.</translation>
    </message>
    <message>
        <source>During play, the active part is highlighted here.</source>
        <translation>Im Spiel leuchtet hier auf, was sie gerade tut.</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Demos</translation>
    </message>
    <message numerus="yes">
        <source>{1} ({0} example)</source>
        <comment>{1} ({0} examples)</comment>
        <translation>
            <numerusform>{1} ({0} Beispiel)</numerusform>
            <numerusform>{1} ({0} Beispiele)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} new example. Train saves it as a demonstration.</source>
        <comment>{} new examples. Train saves them as a demonstration.</comment>
        <translation>
            <numerusform>{} neues Beispiel. „Trainieren“ behält es als Demo.</numerusform>
            <numerusform>{} neue Beispiele. „Trainieren“ behält sie als Demo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Possess it in play to record more.</source>
        <translation>Übernehmen Sie ihn im Spiel, um mehr aufzuzeichnen.</translation>
    </message>
    <message>
        <source>Stop Training</source>
        <translation>Training beenden</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Save a demonstration</source>
        <translation>Demo speichern</translation>
    </message>
    <message>
        <source>Not trained: %1.</source>
        <translation>Nicht trainiert: %1.</translation>
    </message>
    <message>
        <source>Train {}</source>
        <translation>{} trainieren</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Verlust im Training</translation>
    </message>
    <message>
        <source>Play, possess an inhabitant that has this mind, demonstrate the behaviour, and press Train. The loss is plotted here.</source>
        <translation>Spielen Sie, übernehmen Sie einen Bewohner mit dieser Denkweise, machen Sie es ihm vor und drücken Sie „Trainieren“. Hier erscheint dann der Verlust.</translation>
    </message>
    <message>
        <source>epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>validation: %L1</source>
        <translation>Validierung: %L1</translation>
    </message>
    <message>
        <source>training: %L1</source>
        <translation>Training: %L1</translation>
    </message>
    <message>
        <source>Network diagram</source>
        <translation>Das Netz</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>vor</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>It sees a visitor</source>
        <translation>Er sieht einen Besucher</translation>
    </message>
    <message>
        <source>It hears a visitor</source>
        <translation>Er hört einen Besucher</translation>
    </message>
    <message>
        <source>It is looked at</source>
        <translation>Er wird angeschaut</translation>
    </message>
    <message>
        <source>A visitor is near</source>
        <translation>Ein Besucher ist nah</translation>
    </message>
    <message>
        <source>No visitor is near</source>
        <translation>Kein Besucher ist nah</translation>
    </message>
    <message>
        <source>It likes the nearest visitor</source>
        <translation>Er mag den nächsten Besucher</translation>
    </message>
    <message>
        <source>It is scared</source>
        <translation>Er hat Angst</translation>
    </message>
    <message>
        <source>It has heard a loud noise</source>
        <translation>Er hat ein lautes Geräusch gehört</translation>
    </message>
    <message>
        <source>Some time has passed</source>
        <translation>Etwas Zeit ist vergangen</translation>
    </message>
    <message>
        <source>At random intervals</source>
        <translation>Ab und zu</translation>
    </message>
    <message>
        <source>50% chance</source>
        <translation>In der Hälfte der Fälle</translation>
    </message>
    <message>
        <source>It was signalled</source>
        <translation>Er hat ein Signal erhalten</translation>
    </message>
    <message>
        <source>It holds something</source>
        <translation>Er hält etwas</translation>
    </message>
    <message>
        <source>Its steps are done</source>
        <translation>Seine Schritte sind erledigt</translation>
    </message>
    <message>
        <source>Its last action failed</source>
        <translation>Seine letzte Aktion ist gescheitert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Add Condition </source>
        <translation>Neue Bedingung </translation>
    </message>
    <message>
        <source>The whole mind</source>
        <translation>Die ganze Denkweise</translation>
    </message>
    <message>
        <source>%1: no. %2</source>
        <translation>%1: Nr. %2</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Add a new fact</source>
        <translation>Neuen Fakt hinzufügen</translation>
    </message>
    <message>
        <source>Add a new action</source>
        <translation>Neue Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Add a new goal</source>
        <translation>Neues Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Preconditions </source>
        <translation>Braucht </translation>
    </message>
    <message>
        <source>Effects </source>
        <translation>Bewirkt </translation>
    </message>
    <message>
        <source>Goal State </source>
        <translation>Zielzustand </translation>
    </message>
    <message>
        <source>Choose facts</source>
        <translation>Unter den Fakten wählen</translation>
    </message>
    <message>
        <source>Change the facts</source>
        <translation>Fakten ändern</translation>
    </message>
    <message>
        <source>%1.  </source>
        <translation>%1.  </translation>
    </message>
    <message>
        <source>%1%2:   %3  →  %4</source>
        <translation>%1%2:   %3  →  %4</translation>
    </message>
    <message>
        <source>%1:   %2</source>
        <translation>%1:   %2</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add </source>
        <translation>Neu </translation>
    </message>
    <message>
        <source>Add a step after the selected one</source>
        <translation>Einen Schritt nach dem gewählten einfügen</translation>
    </message>
    <message>
        <source>Pick Point</source>
        <translation>Punkt wählen</translation>
    </message>
    <message>
        <source>Click in the scene to set this step&apos;s point</source>
        <translation>In die Szene klicken, um diesem Schritt seinen Punkt zu geben</translation>
    </message>
    <message>
        <source>Steps of %1</source>
        <translation>Schritte von %1</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Pick a point</source>
        <translation>Punkt wählen</translation>
    </message>
    <message>
        <source>Click the step&apos;s point on the ground</source>
        <translation>Den Punkt des Schritts auf dem Boden anklicken</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Click the ground to place a new %1</source>
        <translation>Zum Platzieren auf den Boden klicken: %1</translation>
    </message>
    <message>
        <source>No problems. Invalid start positions, missing files and unreachable goals are listed here.</source>
        <translation>Keine. Hier stehen schlechte Startplätze, fehlende Dateien und unerreichbare Ziele.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>When opened, line {}: {}</source>
        <translation>Beim Öffnen, Zeile {}: {}</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Add a Feeling</source>
        <translation>Gefühl hinzufügen</translation>
    </message>
    <message>
        <source>Feeling</source>
        <translation>Gefühl</translation>
    </message>
    <message>
        <source>Set the exact strength and override the magnetism</source>
        <translation>Die genaue Stärke und die eigene Anziehung</translation>
    </message>
    <message>
        <source>Remove this feeling</source>
        <translation>Dieses Gefühl entfernen</translation>
    </message>
    <message>
        <source>Feelings</source>
        <translation>Gefühle</translation>
    </message>
    <message>
        <source>They</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Er</translation>
    </message>
    <message>
        <source>Revert to the inherited feeling</source>
        <translation>Zum geerbten Gefühl zurückkehren</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Draws its genes, character, colours and accessories again.</source>
        <translation>Würfelt Gene, Figur, Farben und Zubehör neu aus.</translation>
    </message>
    <message>
        <source>The Stock Body</source>
        <translation>Der Standardkörper</translation>
    </message>
    <message>
        <source>Chooses the body that it wears.</source>
        <translation>Wählt den Körper, den es trägt.</translation>
    </message>
    <message>
        <source>Randomise {}</source>
        <translation>Gene von {} würfeln</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>Mutieren</translation>
    </message>
    <message>
        <source>Changes every gene a little, and a few a lot.</source>
        <translation>Ändert jedes Gen ein wenig und einige stark.</translation>
    </message>
    <message>
        <source>Mutate {}</source>
        <translation>{} mutieren</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuzen</translation>
    </message>
    <message>
        <source>Takes half of the genes from another inhabitant.</source>
        <translation>Übernimmt die Hälfte der Gene von einem anderen.</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>Cross {}</source>
        <translation>{} kreuzen</translation>
    </message>
    <message>
        <source>There is nobody else yet</source>
        <translation>Es gibt noch niemanden sonst</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Drag to rotate.</source>
        <translation>Zum Drehen ziehen.</translation>
    </message>
    <message>
        <source>No property of the selection matches.</source>
        <translation>Keine Eigenschaft der Auswahl passt.</translation>
    </message>
    <message>
        <source>Chance that a passer-by joins in</source>
        <translation>Wahrscheinlichkeit, dass ein Passant mitmacht</translation>
    </message>
    <message>
        <source>Let Passers-by Sit Here</source>
        <translation>Passanten hier sitzen lassen</translation>
    </message>
    <message>
        <source>Let Passers-by Queue Here</source>
        <translation>Passanten hier anstehen lassen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Remove this</source>
        <translation>Dies entfernen</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>Eigenschaften durchsuchen</translation>
    </message>
    <message>
        <source>Not changed: %1.</source>
        <translation>Nicht geändert: %1.</translation>
    </message>
    <message>
        <source>member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Shift-drag to make a range. Each inhabitant gets a random value from it.</source>
        <translation>Ziehen mit Umschalt spreizt den Wert zu einem Bereich, aus dem jeder seinen eigenen zieht.</translation>
    </message>
    <message>
        <source>No. {}</source>
        <translation>Nr. {}</translation>
    </message>
    <message>
        <source>Change the {} of {}</source>
        <translation>„{}“ ändern: {}</translation>
    </message>
    <message>
        <source>Revert to the inherited value</source>
        <translation>Zum geerbten Wert zurückkehren</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Bold: the value is set here.</source>
        <translation>Fett: Der Wert ist hier gesetzt.</translation>
    </message>
    <message>
        <source>Italic: the value is inherited from the species.</source>
        <translation>Kursiv: Der Wert stammt von der Art.</translation>
    </message>
    <message>
        <source>It is %1. Type “1 to 2” for a range, or “*0.8”, “+2” or “+-2” to adjust it.</source>
        <translation>Erlaubt ist %1. „1 bis 2“ ergibt einen Bereich; „*0,8“, „+2“ oder „+-2“ passen den Wert an.</translation>
    </message>
    <message>
        <source>to</source>
        <comment>between the ends of a range, which the user also types</comment>
        <translation>bis</translation>
    </message>
    <message>
        <source>Pass rates</source>
        <translation>Erfolgsquoten</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>&lt;br&gt;Double-click to open its take.</source>
        <translation>&lt;br&gt;Ein Doppelklick öffnet den Take.</translation>
    </message>
    <message>
        <source>Run All</source>
        <translation>Alle ausführen</translation>
    </message>
    <message>
        <source>Saves the world, and runs every test.</source>
        <translation>Speichert die Welt und führt jeden Test aus.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Testreihe</translation>
    </message>
    <message>
        <source>Runs the selected test over these seeds and values.</source>
        <translation>Führt den gewählten Test mit diesen Seeds und Werten aus.</translation>
    </message>
    <message>
        <source>Scenario tests</source>
        <translation>Szenariotests</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>A count such as 50, or a list such as 1,4,9-12.</source>
        <translation>Eine Anzahl wie 50 oder eine Liste wie 1,4,9-12.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>such as mira.vision.distance=4,8,12</source>
        <translation>etwa mira.vision.distance=4,8,12</translation>
    </message>
    <message numerus="yes">
        <source>Sweeping: {} run is done…</source>
        <comment>Sweeping: {} runs are done…</comment>
        <translation>
            <numerusform>Testreihe: {} Lauf ist fertig…</numerusform>
            <numerusform>Testreihe: {} Läufe sind fertig…</numerusform>
        </translation>
    </message>
    <message>
        <source>Running the tests…</source>
        <translation>Die Tests laufen…</translation>
    </message>
    <message>
        <source>The tests were stopped.</source>
        <translation>Die Tests wurden abgebrochen.</translation>
    </message>
    <message>
        <source>%L1 passed, %L2 failed</source>
        <translation>%L1 bestanden, %L2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Line </source>
        <translation>Zeile </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>
%L1 drifted by %2%L3</source>
        <translation>
%L1 mit Verschiebung %2%L3</translation>
    </message>
    <message>
        <source>extends</source>
        <translation>erweitert</translation>
    </message>
    <message>
        <source> · now</source>
        <translation> · jetzt</translation>
    </message>
    <message>
        <source> · %L1 now</source>
        <translation> · jetzt %L1</translation>
    </message>
    <message>
        <source>Extends %1</source>
        <translation>Erweitert %1</translation>
    </message>
    <message>
        <source>Change the parent of {}</source>
        <translation>Elternart von {} ändern</translation>
    </message>
    <message>
        <source>An avatar&apos;s feelings are its visitor&apos;s own</source>
        <translation>Die Gefühle eines Avatars sind die seines Besuchers</translation>
    </message>
    <message>
        <source>As Inherited</source>
        <translation>Wie geerbt</translation>
    </message>
    <message>
        <source>No Feeling</source>
        <translation>Kein Gefühl</translation>
    </message>
    <message>
        <source>Select Its Inhabitants</source>
        <translation>Ihre Bewohner auswählen</translation>
    </message>
    <message>
        <source>New Derived Species</source>
        <translation>Neue Art, die sie erweitert</translation>
    </message>
    <message>
        <source>magnetism %1 · flock %2 …</source>
        <translation>Anziehung %1 · Schwarm %2 …</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Einzelne</translation>
    </message>
    <message>
        <source>Species and their feelings</source>
        <translation>Arten und ihre Gefühle</translation>
    </message>
    <message>
        <source>Move {} in the graph</source>
        <translation>{} im Graphen verschieben</translation>
    </message>
    <message>
        <source>Feelings, Magnetism and Flock…</source>
        <translation>Gefühle, Anziehung und Schwarm…</translation>
    </message>
    <message>
        <source>New Species</source>
        <translation>Neue Art</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Shows the inhabitants that have feelings of their own, up to %1.</source>
        <translation>Zeigt bis zu %1 Bewohner mit eigenen Gefühlen.</translation>
    </message>
    <message>
        <source>Arrange the species graph</source>
        <translation>Artengraph anordnen</translation>
    </message>
    <message>
        <source>There are no species yet. Add one, or place a preset.</source>
        <translation>Es gibt noch keine Arten. Fügen Sie eine hinzu oder platzieren Sie eine Vorlage.</translation>
    </message>
    <message>
        <source>Drag between portraits to add a feeling  ·  Click a sentence to change it  ·  Drag a name to move it  ·  Double-click a portrait to edit it</source>
        <translation>Von Bild zu Bild ziehen gibt ein Gefühl  ·  Klick auf einen Satz ändert ihn  ·  Namen ziehen verschiebt  ·  Doppelklick auf ein Bild stellt ein</translation>
    </message>
    <message>
        <source>Avatars</source>
        <translation>Avatare</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>The body&apos;s bones</source>
        <translation>Die Knochen des Körpers</translation>
    </message>
    <message>
        <source>Click a bone, and then the source joint to map it to. Green is a confident match, and red a doubtful one.</source>
        <translation>Klicken Sie auf einen Knochen und dann auf das Gelenk der Quelle, dem er folgen soll. Grün ist sicher, Rot zweifelhaft.</translation>
    </message>
    <message>
        <source>its right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>its left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>The source joint for this bone</source>
        <translation>Das Gelenk, dem er folgt</translation>
    </message>
    <message>
        <source>Rotation offset about %1</source>
        <translation>Rotationsversatz um %1</translation>
    </message>
    <message>
        <source>Rotates the bone about %1 in every frame, for example to match an A-pose to a T-pose.</source>
        <translation>Um %1. Dreht den Knochen in jedem Frame, etwa um eine A-Pose an eine T-Pose anzugleichen.</translation>
    </message>
    <message>
        <source>Source joint</source>
        <translation>Quellgelenk</translation>
    </message>
    <message>
        <source>Rotation offset</source>
        <translation>Drehversatz</translation>
    </message>
    <message>
        <source>from neighbouring bones</source>
        <translation>aus Nachbarknochen</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (gefunden)</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>decimetres</source>
        <translation>Dezimeter</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>units of about %L1 m</source>
        <translation>Einheiten von etwa %L1 m</translation>
    </message>
    <message>
        <source>The clip cannot be retargeted: %1. You can also map its 15 bones by hand.</source>
        <translation>Der Clip ist nicht abspielbar: %1. Oder ordnen Sie seine 15 Knochen von Hand zu.</translation>
    </message>
    <message>
        <source>units of %L1 m</source>
        <translation>Einheiten von %L1 m</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 oben</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>Blick nach %1</translation>
    </message>
    <message>
        <source>%L1 frames a second</source>
        <translation>%L1 Frames pro Sekunde</translation>
    </message>
    <message>
        <source>first frame dropped</source>
        <translation>erster Frame verworfen</translation>
    </message>
    <message>
        <source>first frame kept</source>
        <translation>erster Frame behalten</translation>
    </message>
    <message>
        <source>Bone map confidence %L1%</source>
        <translation>Zuordnung zu %L1 % sicher</translation>
    </message>
    <message>
        <source>limb error %L1°</source>
        <translation>Gliedmaßenfehler %L1°</translation>
    </message>
    <message>
        <source>%L1 cm under the floor</source>
        <translation>%L1 cm unter dem Boden</translation>
    </message>
    <message>
        <source>loop error %L1°</source>
        <translation>Schleifenfehler %L1°</translation>
    </message>
    <message>
        <source>Imported as %1
%2</source>
        <translation>Gelesen als: %1
%2</translation>
    </message>
    <message>
        <source>The clip&apos;s timeline</source>
        <translation>Die Zeitleiste des Clips</translation>
    </message>
    <message>
        <source>right foot</source>
        <translation>rechter Fuß</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>left foot</source>
        <translation>linker Fuß</translation>
    </message>
    <message>
        <source>The source and the result</source>
        <translation>Quelle und Ergebnis</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Choose a species or the stock body above.</source>
        <translation>Wählen Sie oben eine Art oder den Standardkörper.</translation>
    </message>
    <message>
        <source>There is no clip yet. Drop motion capture on the window, or a whole folder of it.</source>
        <translation>Es gibt noch keinen Clip. Ziehen Sie Motion-Capture-Dateien oder einen ganzen Ordner auf das Fenster.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>Preview body</source>
        <translation>Wer ihn spielt</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Assign To</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Extreme body shapes, worst first</source>
        <translation>Die Extreme dieser Körper, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>Extreme body shapes, worst first. Click one to preview it.</source>
        <translation>Die Extreme dieser Körper, die schlechtesten zuerst. Ein Klick zeigt einen davon.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>cm/s</source>
        <translation>cm/s</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>Foot slide</source>
        <translation>Fußrutschen</translation>
    </message>
    <message>
        <source>How far a sole goes under the floor</source>
        <translation>Wie tief eine Sohle unter den Boden gerät</translation>
    </message>
    <message>
        <source>Assign Captured Gaits</source>
        <translation>Gangarten zuweisen</translation>
    </message>
    <message>
        <source>Bones, bodies and gaits</source>
        <translation>Knochen, Körper und Gangarten</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Gaits</source>
        <translation>Gangarten</translation>
    </message>
    <message>
        <source>%L1 to %L2 s, with a loop error of %L3°</source>
        <translation>%L1 bis %L2 s, mit einem Schleifenfehler von %L3°</translation>
    </message>
    <message>
        <source>The Whole Clip</source>
        <translation>Der ganze Clip</translation>
    </message>
    <message>
        <source>There is no inhabitant or species yet</source>
        <translation>Es gibt noch keine Bewohner oder Arten</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>sah</translation>
    </message>
    <message>
        <source>came</source>
        <translation>kam</translation>
    </message>
    <message>
        <source>fled</source>
        <translation>floh</translation>
    </message>
    <message>
        <source>bumped</source>
        <translation>stieß an</translation>
    </message>
    <message>
        <source>performed</source>
        <translation>trat auf</translation>
    </message>
    <message>
        <source>feeling</source>
        <translation>Gefühl</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>differs from here</source>
        <translation>weicht ab hier ab</translation>
    </message>
    <message>
        <source>Every play is recorded. Press Play, and then scrub back here.</source>
        <translation>Jedes Spiel wird aufgezeichnet. Drücken Sie „Spielen“ und spulen Sie dann hier zurück.</translation>
    </message>
    <message>
        <source>%L1 s: %2</source>
        <translation>%L1 s: %2</translation>
    </message>
    <message>
        <source>%L1 s, tick %2 </source>
        <translation>%L1 s, Tick %2 </translation>
    </message>
    <message>
        <source>That is off the ground  ·  Esc cancels</source>
        <translation>Das liegt außerhalb des Bodens  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>The selected inhabitant&apos;s view</source>
        <translation>Durch seine Augen</translation>
    </message>
    <message>
        <source>Select an inhabitant to see through its eyes.</source>
        <translation>Wählen Sie einen Bewohner, um durch seine Augen zu sehen.</translation>
    </message>
    <message>
        <source>What %1 sees</source>
        <translation>Was %1 sieht</translation>
    </message>
    <message>
        <source>%1 is blind, and sees nobody</source>
        <translation>%1 ist blind und sieht niemanden</translation>
    </message>
    <message>
        <source>sees</source>
        <translation>sieht</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>kein Weg dorthin</translation>
    </message>
    <message>
        <source>walkable</source>
        <translation>begehbar</translation>
    </message>
    <message>
        <source>cut off from the entry</source>
        <translation>vom Eingang abgeschnitten</translation>
    </message>
    <message>
        <source>trail of the last play</source>
        <translation>Spur des letzten Spiels</translation>
    </message>
    <message>
        <source>some approach a visitor here</source>
        <translation>wer hier steht, lockt einige an</translation>
    </message>
    <message>
        <source>some flee</source>
        <translation>einige fliehen</translation>
    </message>
    <message>
        <source>some approach, some flee</source>
        <translation>teils Annäherung, teils Flucht</translation>
    </message>
    <message>
        <source>triggers a performance</source>
        <translation>einer tritt auf</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Right-drag pans  ·  Wheel zooms</source>
        <translation>Rechts ziehen verschiebt  ·  Mausrad zoomt</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Playing without sound: %1.</source>
        <translation>Spiel ohne Ton: %1.</translation>
    </message>
    <message>
        <source>The graphics driver returned no image.</source>
        <translation>Der Grafiktreiber hat kein Bild geliefert.</translation>
    </message>
    <message>
        <source>WASD walks  ·  Shift runs  ·  G waves  ·  V changes the view  ·  Esc releases the mouse</source>
        <translation>WASD geht  ·  Umschalt rennt  ·  G winkt  ·  V wechselt die Sicht  ·  Esc gibt die Maus frei</translation>
    </message>
    <message>
        <source>Rewound  ·  Click an inhabitant to ask why  ·  C frees the camera</source>
        <translation>Zurückgespult  ·  Klick auf einen Bewohner fragt, warum  ·  C löst die Kamera</translation>
    </message>
    <message>
        <source>Ahead: %1, together with %2</source>
        <translation>Voraus: %1, zusammen mit %2</translation>
    </message>
    <message>
        <source>Ahead: %1, alone</source>
        <translation>Voraus: %1, allein</translation>
    </message>
    <message>
        <source>Click an inhabitant to ask why  ·  F9 possesses it  ·  Right-drag orbits</source>
        <translation>Klick auf einen Bewohner fragt, warum  ·  F9 übernimmt ihn  ·  Rechts ziehen kreist</translation>
    </message>
    <message>
        <source>Click an inhabitant to ask why  ·  Right-drag orbits  ·  Z goes back to the avatar</source>
        <translation>Klick auf einen Bewohner fragt, warum  ·  Rechts ziehen kreist  ·  Z kehrt zum Avatar zurück</translation>
    </message>
    <message>
        <source>Click an inhabitant to ask why  ·  Click the ground to look around again</source>
        <translation>Klick auf einen Bewohner fragt, warum  ·  Klick auf den Boden, um sich wieder umzusehen</translation>
    </message>
    <message>
        <source>Speed, distance and feeling over time</source>
        <translation>Geschwindigkeit, Abstand und Gefühl im Zeitverlauf</translation>
    </message>
    <message>
        <source>Click to seek to that time. Dots mark changes of feeling.</source>
        <translation>Ein Klick spult dorthin. Punkte markieren Gefühlsänderungen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Feeling toward the first visitor</source>
        <translation>Gefühl für den ersten Besucher</translation>
    </message>
    <message>
        <source>not tracked</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>set it to %1 toward %2</source>
        <translation>für %2 auf %1 setzen</translation>
    </message>
    <message>
        <source>set it to %1 %2</source>
        <translation>auf %1 %2 setzen</translation>
    </message>
    <message>
        <source>Select it</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>The other inhabitant</source>
        <translation>Nach wem gefragt wird</translation>
    </message>
    <message>
        <source>The id of the other inhabitant. By default it is the avatar, or the inhabitant&apos;s focus.</source>
        <translation>Nach wem gefragt wird: eine beliebige ID. Ohne Angabe der Avatar oder wem die Aufmerksamkeit gilt.</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Press Play and select an inhabitant, to ask why it does or does not react. Scrub the timeline to ask about any moment.</source>
        <translation>Drücken Sie „Spielen“ und wählen Sie einen Bewohner, um zu fragen, warum er reagiert oder nicht. Mit der Zeitleiste fragen Sie nach jedem Augenblick.</translation>
    </message>
    <message>
        <source>inhabitants</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>whole tick</source>
        <translation>ganzer Tick</translation>
    </message>
    <message>
        <source>rendering</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>%1 finds no path to (%2, %3).</source>
        <translation>%1 findet keinen Weg nach (%2, %3).</translation>
    </message>
    <message>
        <source>%1 holds that bump against you, and will tell %2. Window › Memory lists who knows.</source>
        <translation>%1 nimmt Ihnen den Rempler übel und wird %2 davon erzählen. Fenster › Gedächtnis zeigt, wer es weiß.</translation>
    </message>
    <message>
        <source>%1 holds that bump against you. It came alone, so it tells only those it stops to talk with. Those who walk side by side tell each other.</source>
        <translation>%1 nimmt Ihnen den Rempler übel, ist aber allein gekommen und erzählt es nur in einer Gesprächsrunde. Wer nebeneinander geht, erzählt es einander.</translation>
    </message>
    <message>
        <source>this display has no OpenGL 3.3; install a graphics driver, or Mesa&apos;s software one (libgl1-mesa-dri)</source>
        <translation>diese Anzeige hat kein OpenGL 3.3; installieren Sie einen Grafiktreiber oder den Softwaretreiber von Mesa (libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>&amp;Avatar</source>
        <translation>A&amp;vatar</translation>
    </message>
    <message>
        <source>Cust&amp;om Gestures</source>
        <translation>&amp;Eigene Gesten</translation>
    </message>
    <message>
        <source>Body for Ne&amp;xt Play</source>
        <translation>&amp;Körper im nächsten Spiel</translation>
    </message>
    <message>
        <source>Look %1</source>
        <translation>Miene: %1</translation>
    </message>
    <message>
        <source>A Stock Body</source>
        <translation>Einen Standardkörper</translation>
    </message>
    <message>
        <source>These performers have no motion capture yet.</source>
        <translation>Diese Darsteller haben noch kein Motion-Capture.</translation>
    </message>
    <message>
        <source>Import Clips…</source>
        <translation>Clips importieren…</translation>
    </message>
    <message>
        <source>Use Assimp&apos;s Test Clips</source>
        <translation>Assimps Testclips verwenden</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Einen Teil des Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Inhabitant View</source>
        <translation>Bewohnersicht</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>Minds</source>
        <translation>Denkweisen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Defa&amp;ult Layout</source>
        <translation>&amp;Standardanordnung</translation>
    </message>
    <message>
        <source>Three Views Side &amp;by Side</source>
        <translation>Drei Ansichten &amp;nebeneinander</translation>
    </message>
    <message>
        <source>Save This &amp;Layout…</source>
        <translation>Diese &amp;Anordnung speichern…</translation>
    </message>
    <message>
        <source>Save this layout</source>
        <translation>Diese Anordnung speichern</translation>
    </message>
    <message>
        <source>Layout name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Sa&amp;ved Layouts</source>
        <translation>&amp;Gespeicherte Anordnungen</translation>
    </message>
    <message>
        <source>None is saved yet</source>
        <translation>Noch keine gespeichert</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1.</source>
        <translation>Nichts wurde eingefügt: %1.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select a &amp;Species</source>
        <translation>Ar&amp;t auswählen</translation>
    </message>
    <message>
        <source>Select the Sa&amp;me Species</source>
        <translation>&amp;Gleiche Art auswählen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Aus&amp;blenden</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Sho&amp;w All</source>
        <translation>Alles e&amp;inblenden</translation>
    </message>
    <message>
        <source>Shift+H</source>
        <translation>Shift+H</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Unloc&amp;k All</source>
        <translation>Alles e&amp;ntsperren</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>Make Ph&amp;ysical</source>
        <translation>&amp;Physik geben</translation>
    </message>
    <message>
        <source>Export the clip</source>
        <translation>Clip exportieren</translation>
    </message>
    <message>
        <source>glTF (*.glb);;BVH motion capture (*.bvh)</source>
        <translation>glTF (*.glb);;BVH-Motion-Capture (*.bvh)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The clip was not exported.</source>
        <translation>Der Clip wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Worlds (*.yaml *.yml)</source>
        <translation>Welten (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Clips, models and sounds (%1)</source>
        <translation>Clips, Modelle und Klänge (%1)</translation>
    </message>
    <message>
        <source>Open a world</source>
        <translation>Welt öffnen</translation>
    </message>
    <message>
        <source>There is nothing to import in that folder.</source>
        <translation>In diesem Ordner gibt es nichts zu importieren.</translation>
    </message>
    <message>
        <source>The editor closed with unsaved changes to %1, as of %2.</source>
        <translation>Der Editor wurde mit ungespeicherten Änderungen beendet: %1, Stand %2.</translation>
    </message>
    <message>
        <source>a new world</source>
        <translation>eine neue Welt</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Those changes could not be read.</source>
        <translation>Diese Änderungen konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reloading loses your unsaved changes.</source>
        <translation>Beim Neuladen gehen Ihre ungespeicherten Änderungen verloren.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The world could not be opened.</source>
        <translation>Diese Welt wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The file could not be saved.</source>
        <translation>Das wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save the world</source>
        <translation>Welt speichern</translation>
    </message>
    <message>
        <source>The world was not saved. The old file is unchanged, and your changes are still here.</source>
        <translation>Die Welt wurde nicht gespeichert. Die alte Datei ist unverändert, und Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Imported files are stored beside the world, so it must be saved first.</source>
        <translation>Importierte Dateien liegen neben der Welt, daher muss sie zuerst gespeichert werden.</translation>
    </message>
    <message>
        <source>Import clips, models and sounds</source>
        <translation>Clips, Modelle und Klänge importieren</translation>
    </message>
    <message>
        <source>Import a whole folder</source>
        <translation>Einen ganzen Ordner importieren</translation>
    </message>
    <message>
        <source>Find the file of %1</source>
        <translation>Datei von %1 suchen</translation>
    </message>
    <message>
        <source>Importing “%1”…</source>
        <translation>„%1“ wird importiert…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this world?</source>
        <translation>Änderungen an dieser Welt speichern?</translation>
    </message>
    <message>
        <source>Populace</source>
        <translation>Populace</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New from a &amp;Template…</source>
        <translation>Neu aus &amp;Vorlage…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Auswahl &amp;zentrieren</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>O&amp;verlays</source>
        <translation>&amp;Einblendungen</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Find a C&amp;ommand…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1[*] – Populace</source>
        <translation>%1[*] – Populace</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Von &amp;hier spielen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>Si&amp;mulate</source>
        <translation>Si&amp;mulieren</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>S&amp;tep</source>
        <translation>S&amp;chritt</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>P&amp;ossess</source>
        <translation>&amp;Lenken</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Run the world without an avatar (Ctrl+F5)</source>
        <translation>Die Welt ohne Avatar laufen lassen (Strg+F5)</translation>
    </message>
    <message>
        <source>Control the selected inhabitant, or release it (F9)</source>
        <translation>Den ausgewählten Bewohner steuern oder loslassen (F9)</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Das Tempo des Spiels</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>&amp;Take</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Shift+F7</source>
        <translation>Shift+F7</translation>
    </message>
    <message>
        <source>Res&amp;ume from Here</source>
        <translation>Von &amp;hier fortsetzen</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Retake</source>
        <translation>&amp;Neuer Take</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Book&amp;mark…</source>
        <translation>&amp;Lesezeichen…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Open a Take…</source>
        <translation>Take ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a take</source>
        <translation>Take öffnen</translation>
    </message>
    <message>
        <source>Takes (*.take)</source>
        <translation>Takes (*.take)</translation>
    </message>
    <message>
        <source>&amp;Save the Take…</source>
        <translation>Take &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export Events…</source>
        <translation>&amp;Ereignisse exportieren…</translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation>Z&amp;usammenfassung…</translation>
    </message>
    <message>
        <source>&amp;Keep This Visitor</source>
        <translation>Diesen &amp;Besucher behalten</translation>
    </message>
    <message>
        <source>Remove Kept &amp;Visitors</source>
        <translation>Besucher entfe&amp;rnen</translation>
    </message>
    <message>
        <source>Make a &amp;Test…</source>
        <translation>&amp;Test erstellen…</translation>
    </message>
    <message>
        <source>Replaying the take…</source>
        <translation>Der Take wird durchgespielt…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>tick %1 (%L2 s)</source>
        <translation>Tick %1 (%L2 s)</translation>
    </message>
    <message>
        <source>The retake differs from %1. Ghosts show the old paths.</source>
        <translation>Der neue Take weicht ab %1 ab. Die alten Wege erscheinen als Geister.</translation>
    </message>
    <message>
        <source>The retake is identical.</source>
        <translation>Der neue Take weicht nirgends ab.</translation>
    </message>
    <message>
        <source>This take replays differently here, from %1.</source>
        <translation>Dieser Take verläuft hier ab %1 anders.</translation>
    </message>
    <message>
        <source>It was recorded with another version, or other plugins.</source>
        <translation>Er wurde mit einer anderen Version oder anderen Plugins aufgezeichnet.</translation>
    </message>
    <message>
        <source>The take is incomplete.</source>
        <translation>Der Take ist unvollständig.</translation>
    </message>
    <message>
        <source>The take could not be opened.</source>
        <translation>Dieser Take wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Bookmark text:</source>
        <translation>Was hier geschieht:</translation>
    </message>
    <message>
        <source>Save the take</source>
        <translation>Take speichern</translation>
    </message>
    <message>
        <source>Export the events</source>
        <translation>Ereignisse exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Summary of the take</source>
        <translation>Zusammenfassung des Takes</translation>
    </message>
    <message>
        <source>Double-click to select the first of them.</source>
        <translation>Ein Doppelklick wählt den Ersten davon aus.</translation>
    </message>
    <message>
        <source>Show Who Remembers</source>
        <translation>Zeigen, wer sich erinnert</translation>
    </message>
    <message>
        <source>That take had no avatar.</source>
        <translation>In diesem Take gab es keinen Avatar.</translation>
    </message>
    <message>
        <source>%1 will repeat this walk in every play, until you remove it.</source>
        <translation>%1 geht in jedem Spiel denselben Weg, bis Sie ihn wegschicken.</translation>
    </message>
    <message>
        <source>All of Them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>There are no kept visitors or stand-ins</source>
        <translation>Es gibt keine behaltenen Besucher oder Doubles</translation>
    </message>
    <message>
        <source>Replaying the visit as a test…</source>
        <translation>Der Besuch wird als Test erprobt…</translation>
    </message>
    <message>
        <source>No test can be made of this take.</source>
        <translation>Aus diesem Take lässt sich kein Test erstellen.</translation>
    </message>
    <message>
        <source>a test must expect something</source>
        <translation>ein Test muss etwas erwarten</translation>
    </message>
    <message>
        <source>there is a test of that name already</source>
        <translation>es gibt schon einen Test mit diesem Namen</translation>
    </message>
    <message>
        <source>Make a test</source>
        <translation>Test erstellen</translation>
    </message>
    <message>
        <source>my-visit</source>
        <translation>mein-besuch</translation>
    </message>
    <message>
        <source>mira comes within 2 m of visitor by 10 s</source>
        <translation>mira comes within 2 m of visitor by 10 s</translation>
    </message>
    <message>
        <source>One sentence on each line. These were true when the visit was replayed. Others might be “dancer never performs before 5 s” or “at least 3 pigeons flee from visitor”.</source>
        <translation>Ein englischer Satz pro Zeile. Diese trafen zu, als der Besuch erneut gespielt wurde. Weitere wären „dancer never performs before 5 s“ oder „at least 3 pigeons flee from visitor“.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Expect</source>
        <translation>&amp;Erwartung</translation>
    </message>
    <message>
        <source>Not saved: %1.</source>
        <translation>Nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Bewegen</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Ro&amp;tate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>&amp;Inhabitant</source>
        <translation>Be&amp;wohner</translation>
    </message>
    <message>
        <source>&amp;Population</source>
        <translation>&amp;Population</translation>
    </message>
    <message>
        <source>&amp;Wall</source>
        <translation>&amp;Mauer</translation>
    </message>
    <message>
        <source>P&amp;rop</source>
        <translation>Re&amp;quisit</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>K&amp;lang</translation>
    </message>
    <message>
        <source>P&amp;aint</source>
        <translation>Male&amp;n</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>Rad&amp;ieren</translation>
    </message>
    <message>
        <source>Ro&amp;ute</source>
        <translation>&amp;Route</translation>
    </message>
    <message>
        <source>Entr&amp;y</source>
        <translation>&amp;Eingang</translation>
    </message>
    <message>
        <source>Click the ground where visitors arrive</source>
        <translation>Auf den Boden klicken, wo Besucher ankommen</translation>
    </message>
    <message>
        <source>Stan&amp;d-in</source>
        <translation>D&amp;ouble</translation>
    </message>
    <message>
        <source>Click the ground where a stand-in visitor should watch from</source>
        <translation>Auf den Boden klicken, von wo ein Double zuschauen soll</translation>
    </message>
    <message>
        <source>&amp;Species</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Einra&amp;sten</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Rasterweite</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>/m²</source>
        <translation>/m²</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>The grid that objects snap to</source>
        <translation>Das Raster, an dem Objekte einrasten</translation>
    </message>
    <message>
        <source>&amp;Sight</source>
        <translation>&amp;Sicht</translation>
    </message>
    <message>
        <source>Who is seen by the selected inhabitants, or by those near the view if none is selected</source>
        <translation>Wen die Ausgewählten sehen, sonst die nahe der Ansicht</translation>
    </message>
    <message>
        <source>&amp;Feelings</source>
        <translation>&amp;Gefühle</translation>
    </message>
    <message>
        <source>The feelings of the selected inhabitants, or of those near the view if none is selected</source>
        <translation>Was die Ausgewählten für andere empfinden, sonst die nahe der Ansicht</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>&amp;Wege</translation>
    </message>
    <message>
        <source>The paths that inhabitants plan around obstacles</source>
        <translation>Die Wege, die sie um die Kulisse planen</translation>
    </message>
    <message>
        <source>&amp;Walkable</source>
        <translation>&amp;Begehbar</translation>
    </message>
    <message>
        <source>Where a visitor can get to</source>
        <translation>Wohin ein Besucher gelangen kann</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>S&amp;puren</translation>
    </message>
    <message>
        <source>Where everyone has recently been in play</source>
        <translation>Wo alle im Spiel zuletzt waren</translation>
    </message>
    <message>
        <source>&amp;Reactions</source>
        <translation>R&amp;eaktionen</translation>
    </message>
    <message>
        <source>How the selected inhabitants, or all if none is selected, would react to a visitor at each position</source>
        <translation>Was die Ausgewählten, sonst alle, täten, wenn dort ein Besucher stünde</translation>
    </message>
    <message>
        <source>Play as the &amp;Avatar</source>
        <translation>Als &amp;Avatar spielen</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Fo&amp;llow Selection</source>
        <translation>Der Auswahl &amp;folgen</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Free &amp;Camera</source>
        <translation>Freie &amp;Kamera</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;Low</source>
        <translation>&amp;Niedrig</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Mittel</translation>
    </message>
    <message>
        <source>&amp;High</source>
        <translation>&amp;Hoch</translation>
    </message>
    <message>
        <source>Inhabitant Vi&amp;ew Inset</source>
        <translation>Bewohnersic&amp;ht als Bild im Bild</translation>
    </message>
    <message>
        <source>I</source>
        <translation>I</translation>
    </message>
    <message>
        <source>&amp;Third Person</source>
        <translation>Dritte &amp;Person</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Stu&amp;mm</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Begin from a template, or open a sample and press Play to walk in.</source>
        <translation>Beginnen Sie mit einer Vorlage, oder öffnen Sie ein Beispiel und drücken Sie „Spielen“, um hineinzugehen.</translation>
    </message>
    <message>
        <source>Open a World…</source>
        <translation>Welt öffnen…</translation>
    </message>
    <message>
        <source>New from a template</source>
        <translation>Neu aus Vorlage</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>the entry</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Rotate {}</source>
        <translation>{} drehen</translation>
    </message>
    <message>
        <source>Scale {}</source>
        <translation>{} skalieren</translation>
    </message>
    <message>
        <source>Move {}</source>
        <translation>{} verschieben</translation>
    </message>
    <message>
        <source>Place the entry</source>
        <translation>Eingang platzieren</translation>
    </message>
    <message>
        <source>tall</source>
        <translation>groß</translation>
    </message>
    <message>
        <source>short</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>long legs</source>
        <translation>lange Beine</translation>
    </message>
    <message>
        <source>short legs</source>
        <translation>kurze Beine</translation>
    </message>
    <message>
        <source>stout</source>
        <translation>kräftig</translation>
    </message>
    <message>
        <source>slim</source>
        <translation>schmal</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}, {}</translation>
    </message>
    <message>
        <source>Drag to paint %1  ·  [ and ] size the brush  ·  Esc finishes</source>
        <translation>Ziehen malt %1  ·  [ und ] ändern die Pinselgröße  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Paint {}</source>
        <translation>{} malen</translation>
    </message>
    <message>
        <source>Drag over inhabitants to erase them  ·  [ and ] size the brush  ·  Esc finishes</source>
        <translation>Über Bewohner ziehen radiert sie aus  ·  [ und ] ändern die Pinselgröße  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Erase inhabitants</source>
        <translation>Bewohner ausradieren</translation>
    </message>
    <message>
        <source>Its role&apos;s performance</source>
        <translation>Der Auftritt seiner Rolle</translation>
    </message>
    <message>
        <source>Assign {} to {}</source>
        <translation>{} an {} vergeben</translation>
    </message>
    <message>
        <source>Assign captured gaits to {}</source>
        <translation>{} aufgezeichnete Gangarten geben</translation>
    </message>
    <message>
        <source>Assign clips to the performers</source>
        <translation>Den Darstellern Clips geben</translation>
    </message>
    <message>
        <source>Paste {}</source>
        <translation>{} einfügen</translation>
    </message>
    <message>
        <source>the world already contains all of it</source>
        <translation>die Welt hat das alles schon</translation>
    </message>
    <message>
        <source>Remap the {}</source>
        <translation>„{}“ korrigieren</translation>
    </message>
    <message>
        <source>Trim {}</source>
        <translation>{} kürzen</translation>
    </message>
    <message>
        <source>Change the foot contacts of {}</source>
        <translation>Fußkontakte von {} ändern</translation>
    </message>
    <message>
        <source>%1  ·  Esc cancels</source>
        <translation>%1  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Click the next corner  ·  Click the last again to start another  ·  Esc finishes</source>
        <translation>Nächste Ecke anklicken  ·  Erneuter Klick auf die letzte beginnt eine neue Mauer  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click where the wall starts, or drag along it  ·  Esc finishes</source>
        <translation>Den Anfang der Mauer anklicken oder an ihr entlang ziehen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click each point of the route of %1  ·  Click the first again to close the loop  ·  Esc finishes</source>
        <translation>Jeden Punkt der Route von %1 anklicken  ·  Erneuter Klick auf den ersten schließt die Runde  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Draw the route of {}</source>
        <translation>Route von {} zeichnen</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Townsfolk</source>
        <translation>Stadtvolk</translation>
    </message>
    <message>
        <source>Shy admirer</source>
        <translation>Scheuer Verehrer</translation>
    </message>
    <message>
        <source>Follows you at a distance, and backs off if you approach.</source>
        <translation>Folgt Ihnen mit Abstand und weicht zurück, wenn Sie kommen.</translation>
    </message>
    <message>
        <source>Harasser</source>
        <translation>Plagegeist</translation>
    </message>
    <message>
        <source>Clings to you, and gets in your way.</source>
        <translation>Hängt an Ihnen und steht Ihnen im Weg.</translation>
    </message>
    <message>
        <source>Loner</source>
        <translation>Einzelgänger</translation>
    </message>
    <message>
        <source>Flees when you look at it.</source>
        <translation>Flieht, wenn Sie ihn anschauen.</translation>
    </message>
    <message>
        <source>Crowd pleaser</source>
        <translation>Publikumsliebling</translation>
    </message>
    <message>
        <source>Lazy performer</source>
        <translation>Fauler Darsteller</translation>
    </message>
    <message>
        <source>Slips away, and dances only when cornered.</source>
        <translation>Entwischt und tanzt nur, wenn er in die Enge getrieben ist.</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Stands perfectly still, except for short bursts.</source>
        <translation>Steht völlig still, bis auf kurze Einlagen.</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Approaches while you look at it.</source>
        <translation>Kommt, solange Sie ihn anschauen.</translation>
    </message>
    <message>
        <source>Chasing dog</source>
        <translation>Jagender Hund</translation>
    </message>
    <message>
        <source>Strolls about, and runs at any pigeons that it sees.</source>
        <translation>Streunt umher und rennt auf alle Tauben zu, die er sieht.</translation>
    </message>
    <message>
        <source>Pigeon flock</source>
        <translation>Taubenschwarm</translation>
    </message>
    <message>
        <source>{} {} {}</source>
        <translation>{} {} {}</translation>
    </message>
    <message>
        <source>hates</source>
        <translation>hasst</translation>
    </message>
    <message>
        <source>dislikes</source>
        <translation>meidet</translation>
    </message>
    <message>
        <source>ignores</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>likes</source>
        <translation>mag</translation>
    </message>
    <message>
        <source>loves</source>
        <translation>liebt</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>hassen</translation>
    </message>
    <message>
        <source>dislike</source>
        <translation>meiden</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>ignorieren</translation>
    </message>
    <message>
        <source>like</source>
        <translation>mögen</translation>
    </message>
    <message>
        <source>love</source>
        <translation>lieben</translation>
    </message>
    <message>
        <source>Change the feelings of {}</source>
        <translation>Gefühle von {} ändern</translation>
    </message>
    <message>
        <source>a sweep has at most {} runs</source>
        <translation>eine Testreihe hat höchstens {} Läufe</translation>
    </message>
    <message>
        <source>seed {}</source>
        <translation>Seed {}</translation>
    </message>
    <message>
        <source>its feet are at ({:.2f}, {:.2f}, {:.2f}), and an avatar&apos;s origin is on the ground between them; fix it in the editor, or move it in the file</source>
        <translation>die Füße stehen bei ({:.2f}, {:.2f}, {:.2f}), doch der Ursprung eines Avatars liegt am Boden zwischen ihnen; korrigieren Sie das im Editor oder verschieben Sie ihn in der Datei</translation>
    </message>
    <message>
        <source>its toes point to {}, and an avatar faces +Z; fix it in the editor, or turn it in the file</source>
        <translation>die Zehen zeigen nach {}, doch ein Avatar blickt nach +Z; korrigieren Sie das im Editor oder drehen Sie ihn in der Datei</translation>
    </message>
    <message>
        <source>this is not a Populace asset; import the file with `populace import`</source>
        <translation>dies ist kein Populace-Asset; holen Sie die Datei mit `populace import` herein</translation>
    </message>
    <message>
        <source>this asset has format version {}, and this program reads up to {}; use a newer Populace</source>
        <translation>dieses Asset hat Formatversion {}, dieses Programm liest bis {}; verwenden Sie ein neueres Populace</translation>
    </message>
    <message>
        <source>the asset is damaged; import its source again</source>
        <translation>das Asset ist beschädigt; importieren Sie seine Quelle erneut</translation>
    </message>
    <message>
        <source>no sound device could be opened; check the system&apos;s sound settings</source>
        <translation>kein Audiogerät ließ sich öffnen; prüfen Sie die Toneinstellungen des Systems</translation>
    </message>
    <message>
        <source>OpenAL cannot mix into memory; use OpenAL Soft 1.19 or later</source>
        <translation>OpenAL kann nicht in den Speicher mischen; verwenden Sie OpenAL Soft 1.19 oder neuer</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Visual height: up to 8% less or more than the body&apos;s height.</source>
        <translation>Wie groß er aussieht: bis zu 8 % weniger oder mehr als die Höhe seines Körpers.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Statur</translation>
    </message>
    <message>
        <source>Body build, from slim to stout.</source>
        <translation>Von schmal bis kräftig.</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>Schultern</translation>
    </message>
    <message>
        <source>Chest width, from narrow to broad.</source>
        <translation>Von schmaler bis breiter Brust.</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>Leg length. For a fish, body length.</source>
        <translation>Ihre Länge. Bei einem Fisch die des Körpers.</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>The length of its arms, tail, wings or fins.</source>
        <translation>Die Länge von Armen, Schwanz, Flügeln oder Flossen.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Head size.</source>
        <translation>Seine Größe.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Face shape, from long to round.</source>
        <translation>Von lang bis rund.</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Eye size.</source>
        <translation>Ihre Größe.</translation>
    </message>
    <message>
        <source>Eye spacing</source>
        <translation>Augenabstand</translation>
    </message>
    <message>
        <source>From close-set to wide apart.</source>
        <translation>Von eng bis weit.</translation>
    </message>
    <message>
        <source>Brows</source>
        <translation>Brauen</translation>
    </message>
    <message>
        <source>Eyebrow thickness, from fine to bushy.</source>
        <translation>Von fein bis buschig.</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>The size of its nose, muzzle or beak.</source>
        <translation>Die Größe von Nase, Schnauze oder Schnabel.</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Mund</translation>
    </message>
    <message>
        <source>Mouth width.</source>
        <translation>Seine Breite.</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>Ohren</translation>
    </message>
    <message>
        <source>The size of its ears, crest or back fin.</source>
        <translation>Die Größe von Ohren, Haube oder Rückenflosse.</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Haar</translation>
    </message>
    <message>
        <source>Picks its hair or hat, or the kind of its ears, crest or tail.</source>
        <translation>Wählt Frisur oder Hut, oder die Form von Ohren, Haube oder Schwanz.</translation>
    </message>
    <message>
        <source>Clothes</source>
        <translation>Kleidung</translation>
    </message>
    <message>
        <source>Picks its clothes or its markings.</source>
        <translation>Wählt Kleidung oder Zeichnung.</translation>
    </message>
    <message>
        <source>Skin colour</source>
        <translation>Hautfarbe</translation>
    </message>
    <message>
        <source>The colour of the skin, muzzle or beak, from light to dark.</source>
        <translation>Von Haut, Schnauze oder Schnabel, von hell bis dunkel.</translation>
    </message>
    <message>
        <source>Hair colour</source>
        <translation>Haarfarbe</translation>
    </message>
    <message>
        <source>The colour of the hair, ears, crest or fins.</source>
        <translation>Von Haar, Ohren, Haube oder Flossen.</translation>
    </message>
    <message>
        <source>Eye colour</source>
        <translation>Augenfarbe</translation>
    </message>
    <message>
        <source>From brown through green to blue.</source>
        <translation>Von Braun über Grün bis Blau.</translation>
    </message>
    <message>
        <source>Top colour</source>
        <translation>Farbe oben</translation>
    </message>
    <message>
        <source>The colour of the shirt, coat, feathers or scales.</source>
        <translation>Von Hemd, Fell, Federn oder Schuppen.</translation>
    </message>
    <message>
        <source>Bottom colour</source>
        <translation>Farbe unten</translation>
    </message>
    <message>
        <source>The colour of the trousers or markings.</source>
        <translation>Von Hose oder Zeichnung.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>The source file&apos;s up axis. By default it is detected from the axis that the figure stands along.</source>
        <translation>Der Datei. Ohne Angabe die, entlang der die Figur steht.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>The clip&apos;s starting rotation, to the left of straight ahead.</source>
        <translation>Wie weit nach links gedreht er beginnt.</translation>
    </message>
    <message>
        <source>Unit scale</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>The length of one unit in the source file. If set, steps keep their true length; otherwise they are scaled by leg length.</source>
        <translation>Damit behalten Schritte ihre wahre Länge. Ohne Angabe werden sie nach den Beinen skaliert.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>Overrides the source file&apos;s frame rate.</source>
        <translation>Anstelle der in der Datei angegebenen.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Start time. Earlier frames are trimmed off.</source>
        <translation>Was davor liegt, wird abgeschnitten.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>End time. Later frames are trimmed off. By default the clip plays to its end.</source>
        <translation>Was danach liegt, wird abgeschnitten. Ohne Angabe läuft er bis zum Ende.</translation>
    </message>
    <message>
        <source>Playback speed: 2 plays twice as fast.</source>
        <translation>2 spielt ihn doppelt so schnell ab.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Swaps left and right.</source>
        <translation>Vertauscht links und rechts.</translation>
    </message>
    <message>
        <source>Loop blend</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>The time over which the end of the clip blends into its start.</source>
        <translation>Über diese Dauer geht sein Ende in den Anfang über.</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Applied to the inhabitant</source>
        <translation>Auf Bewohner anwenden</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Miene</translation>
    </message>
    <message>
        <source>The facial expression while the clip plays. By default the performer keeps its own.</source>
        <translation>Das Gesicht dazu. Ohne Angabe das des Darstellers.</translation>
    </message>
    <message>
        <source>Blend in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>The time to blend from other motion into the clip.</source>
        <translation>Wie lange es dauert, bis er andere Bewegung überlagert.</translation>
    </message>
    <message>
        <source>Blend out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The time to blend from the clip back to other motion.</source>
        <translation>Wie lange es dauert, bis er wieder weicht.</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>The sound that plays while the clip is performed.</source>
        <translation>Sie spielt während dieses Auftritts.</translation>
    </message>
    <message>
        <source>Music offset</source>
        <translation>Musikversatz</translation>
    </message>
    <message>
        <source>How far into the music the clip begins.</source>
        <translation>An welcher Stelle der Musik der Clip beginnt.</translation>
    </message>
    <message>
        <source>The humanoid bone to map.</source>
        <translation>Des Humanoiden.</translation>
    </message>
    <message>
        <source>Hips</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>Left upper arm</source>
        <translation>Linker Oberarm</translation>
    </message>
    <message>
        <source>Left forearm</source>
        <translation>Linker Unterarm</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>Linke Hand</translation>
    </message>
    <message>
        <source>Right upper arm</source>
        <translation>Rechter Oberarm</translation>
    </message>
    <message>
        <source>Right forearm</source>
        <translation>Rechter Unterarm</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>Rechte Hand</translation>
    </message>
    <message>
        <source>Left thigh</source>
        <translation>Linker Oberschenkel</translation>
    </message>
    <message>
        <source>Left shin</source>
        <translation>Linker Unterschenkel</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Linker Fuß</translation>
    </message>
    <message>
        <source>Right thigh</source>
        <translation>Rechter Oberschenkel</translation>
    </message>
    <message>
        <source>Right shin</source>
        <translation>Rechter Unterschenkel</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Rechter Fuß</translation>
    </message>
    <message>
        <source>A joint of the source file, by name or by number, such as #12. By default it is detected automatically.</source>
        <translation>Ein Gelenk der Datei, mit Namen oder als #12. Ohne Angabe das gefundene.</translation>
    </message>
    <message>
        <source>Rotates the bone in every frame, about the axes of a figure in T-pose.</source>
        <translation>Dreht den Knochen in jedem Frame um die Achsen einer Figur in T-Pose.</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Uses the contact times listed here instead of the detected ones.</source>
        <translation>Es gelten die Zeiten hier, nicht die gefundenen.</translation>
    </message>
    <message>
        <source>The start and end times of each contact with the ground.</source>
        <translation>Von wann bis wann er aufgesetzt ist.</translation>
    </message>
    <message>
        <source>The id that other objects refer to it by. It must be unique in the world.</source>
        <translation>Wie andere es nennen. Keine zwei Dinge einer Welt heißen gleich.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>The path of the stored asset, relative to the world&apos;s folder.</source>
        <translation>Das gespeicherte Asset, vom Ordner der Welt aus.</translation>
    </message>
    <message>
        <source>The name of the file that it was imported from.</source>
        <translation>Der Name der Datei, aus der es importiert wurde.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Who made it, and on what terms it may be used.</source>
        <translation>Wer es gemacht hat und zu welchen Bedingungen es genutzt werden darf.</translation>
    </message>
    <message>
        <source>Head stabilisation</source>
        <translation>Kopfstabilisierung</translation>
    </message>
    <message>
        <source>1 keeps the head upright, and 0 keeps the clip&apos;s own head motion. The default is 1 for idling, walking, running and turning, and otherwise 0.</source>
        <translation>1 hält den Kopf aufrecht, 0 behält die Kopfbewegung des Clips. Ohne Angabe 1 beim Stehen, Gehen, Laufen und Drehen, sonst 0.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Trimming, speed, looping and root motion.</source>
        <translation>Welcher Teil abgespielt wird, und wie.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Auftritt</translation>
    </message>
    <message>
        <source>The expression, blend times and music that go with the clip.</source>
        <translation>Was dazugehört.</translation>
    </message>
    <message>
        <source>Import settings</source>
        <translation>Importeinstellungen</translation>
    </message>
    <message>
        <source>Each setting overrides the value that was detected.</source>
        <translation>Jede Angabe ersetzt das Geratene.</translation>
    </message>
    <message>
        <source>Bone mapping</source>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>Overrides of the detected bone map. They also apply to every clip with the same skeleton that has no overrides of its own.</source>
        <translation>Sie gelten für jeden Clip desselben Skeletts, der keine eigenen hat.</translation>
    </message>
    <message>
        <source>Foot contacts</source>
        <translation>Fußkontakte</translation>
    </message>
    <message>
        <source>While a foot is planted, it is kept from sliding.</source>
        <translation>Solange ein Fuß aufgesetzt ist, rutscht er nicht.</translation>
    </message>
    <message>
        <source>the skeleton has no joint called {}; map that bone again</source>
        <translation>das Skelett hat kein Gelenk namens {}; ordnen Sie diesen Knochen neu zu</translation>
    </message>
    <message>
        <source>the file contains no animation</source>
        <translation>es enthält keine Bewegung</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Fröhlich</translation>
    </message>
    <message>
        <source>Adoring</source>
        <translation>Schwärmerisch</translation>
    </message>
    <message>
        <source>Shy</source>
        <translation>Schüchtern</translation>
    </message>
    <message>
        <source>Afraid</source>
        <translation>Ängstlich</translation>
    </message>
    <message>
        <source>Angry</source>
        <translation>Wütend</translation>
    </message>
    <message>
        <source>Surprised</source>
        <translation>Überrascht</translation>
    </message>
    <message>
        <source>Sad</source>
        <translation>Traurig</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Winken</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Verbeugen</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Klatschen</translation>
    </message>
    <message>
        <source>Nod</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Speak</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Treten</translation>
    </message>
    <message>
        <source>.</source>
        <comment>the decimal sign</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{} und {}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} oder {}</translation>
    </message>
    <message>
        <source>; did you mean {}?</source>
        <translation>; meinten Sie {}?</translation>
    </message>
    <message>
        <source>a number or a name is missing at the end</source>
        <translation>am Ende fehlt eine Zahl oder ein Name</translation>
    </message>
    <message>
        <source>a number or a name is missing before {}</source>
        <translation>vor {} fehlt eine Zahl oder ein Name</translation>
    </message>
    <message>
        <source>{} is not a unit; the units are {}, and &apos;*&apos; multiplies</source>
        <translation>{} ist keine Einheit; die Einheiten sind {}, und &apos;*&apos; multipliziert</translation>
    </message>
    <message>
        <source>this number is too large</source>
        <translation>diese Zahl ist zu groß</translation>
    </message>
    <message>
        <source>this quotation mark is never closed</source>
        <translation>dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes nothing in brackets</source>
        <translation>&apos;{}&apos; nimmt nichts in Klammern</translation>
    </message>
    <message numerus="yes">
        <source>&apos;{1}&apos; takes {0} value</source>
        <comment>&apos;{1}&apos; takes {0} values</comment>
        <translation>
            <numerusform>&apos;{1}&apos; nimmt {0} Wert</numerusform>
            <numerusform>&apos;{1}&apos; nimmt {0} Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>; the names are {}</source>
        <translation>; die Namen sind {}</translation>
    </message>
    <message>
        <source>there is no name {}</source>
        <translation>den Namen {} gibt es nicht</translation>
    </message>
    <message>
        <source>one comparison follows another; join them with &apos;and&apos;</source>
        <translation>ein Vergleich folgt auf einen anderen; verbinden Sie beide mit &apos;and&apos;</translation>
    </message>
    <message>
        <source>this is nested too deeply; write it in simpler parts</source>
        <translation>dies ist zu tief verschachtelt; schreiben Sie es in einfacheren Teilen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing at the end</source>
        <translation>am Ende fehlt &apos;{}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing before {}</source>
        <translation>&apos;{}&apos; fehlt vor {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has {} on one side and {} on the other</source>
        <translation>bei &apos;{}&apos; steht auf der einen Seite {} und auf der anderen {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs {}, not {}</source>
        <translation>für &apos;{}&apos; ist {} nötig, nicht {}</translation>
    </message>
    <message>
        <source>compare with &apos;==&apos;</source>
        <translation>vergleichen Sie mit &apos;==&apos;</translation>
    </message>
    <message>
        <source>write &apos;and&apos;</source>
        <translation>schreiben Sie &apos;and&apos;</translation>
    </message>
    <message>
        <source>write &apos;or&apos;</source>
        <translation>schreiben Sie &apos;or&apos;</translation>
    </message>
    <message>
        <source>write a decimal with a point</source>
        <translation>schreiben Sie Dezimalzahlen mit Punkt</translation>
    </message>
    <message>
        <source>no bracket is open</source>
        <translation>keine Klammer ist offen</translation>
    </message>
    <message>
        <source>an operator is missing before it</source>
        <translation>davor fehlt ein Operator</translation>
    </message>
    <message>
        <source>{} is out of place; {}</source>
        <translation>{} ist hier fehl am Platz; {}</translation>
    </message>
    <message>
        <source>this is {}, and must be {}</source>
        <translation>dies ist {}, muss aber {} sein</translation>
    </message>
    <message>
        <source>; compare it with something</source>
        <translation>; vergleichen Sie es mit etwas</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number without a unit</source>
        <translation>eine Zahl ohne Einheit</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>eine Länge</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>eine Zeit</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>eine Geschwindigkeit</translation>
    </message>
    <message>
        <source>an acceleration</source>
        <translation>eine Beschleunigung</translation>
    </message>
    <message>
        <source>a mass</source>
        <translation>eine Masse</translation>
    </message>
    <message>
        <source>a force</source>
        <translation>eine Kraft</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>ein Winkel</translation>
    </message>
    <message>
        <source>a number in {}</source>
        <translation>eine Zahl in {}</translation>
    </message>
    <message numerus="yes">
        <source>{} other</source>
        <comment>{} others</comment>
        <translation>
            <numerusform>{} weiteren</numerusform>
            <numerusform>{} weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>{} never saw {} come.</source>
        <translation>{} sah {} nicht kommen.</translation>
    </message>
    <message>
        <source>{} saw {} come.</source>
        <translation>{} sah {} kommen.</translation>
    </message>
    <message>
        <source>{} never saw {} flee.</source>
        <translation>{} sah {} nicht fliehen.</translation>
    </message>
    <message>
        <source>{} saw {} flee.</source>
        <translation>{} sah {} fliehen.</translation>
    </message>
    <message>
        <source>Nobody reacted to a visitor.</source>
        <translation>Niemand hat auf einen Besucher reagiert.</translation>
    </message>
    <message>
        <source>{} saw {}</source>
        <translation>{} sah {}</translation>
    </message>
    <message>
        <source>{} was drawn to {}</source>
        <translation>{} fühlte sich zu {} hingezogen</translation>
    </message>
    <message>
        <source>{} fled from {}</source>
        <translation>{} floh vor {}</translation>
    </message>
    <message>
        <source>{} calmed down</source>
        <translation>{} beruhigte sich</translation>
    </message>
    <message>
        <source>{} bumped {}</source>
        <translation>{} stieß mit {} zusammen</translation>
    </message>
    <message>
        <source>{} performed</source>
        <translation>{} trat auf</translation>
    </message>
    <message>
        <source>{} changed its feeling toward {} to {:.2f}, for {}</source>
        <translation>{} änderte sein Gefühl für {} auf {:.2Lf}; Grund: {}</translation>
    </message>
    <message>
        <source>{} found no path</source>
        <translation>{} fand keinen Weg</translation>
    </message>
    <message>
        <source>{} was seen reacting by {}</source>
        <translation>{} reagierte vor den Augen von {}</translation>
    </message>
    <message>
        <source>{} kept changing their mind: four reactions began within 15 s.</source>
        <translation>Unentschlossen: {}. Vier Reaktionen begannen innerhalb von 15 s.</translation>
    </message>
    <message>
        <source>it has no feeling toward them</source>
        <translation>kein Gefühl gilt dem Gegenüber</translation>
    </message>
    <message>
        <source>the one toward {} wins, at {:.2f}</source>
        <translation>es gilt das für {}, mit {:.2Lf}</translation>
    </message>
    <message>
        <source>{}, and memory adds {:+.2f}</source>
        <translation>{}, und das Gedächtnis fügt {:+.2Lf} hinzu</translation>
    </message>
    <message>
        <source>It feels {:.2f} toward {}: {}. It reacts from {:g}, positive or negative.</source>
        <translation>Er empfindet {:.2Lf} für {}: {}. Ab {:Lg} in eine der Richtungen ist es ihm nicht mehr gleich.</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, {:.1f} m within its sight of {:g} m.</source>
        <translation>{} ist {:.1Lf} m entfernt, {:.1Lf} m innerhalb seiner Sichtweite von {:Lg} m.</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, {:.1f} m beyond its sight of {:g} m.</source>
        <translation>{} ist {:.1Lf} m entfernt, {:.1Lf} m jenseits seiner Sichtweite von {:Lg} m.</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off its gaze, {:.0f}° within its half-angle of {:g}°.</source>
        <translation>{} liegt {:.0Lf}° neben seinem Blick, {:.0Lf}° innerhalb seines Halbwinkels von {:Lg}°.</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off its gaze, {:.0f}° outside its half-angle of {:g}°.</source>
        <translation>{} liegt {:.0Lf}° neben seinem Blick, {:.0Lf}° außerhalb seines Halbwinkels von {:Lg}°.</translation>
    </message>
    <message>
        <source>Nothing stands between them.</source>
        <translation>Nichts steht zwischen ihnen.</translation>
    </message>
    <message>
        <source>{} stands between them.</source>
        <translation>Zwischen ihnen steht {}.</translation>
    </message>
    <message>
        <source>The feeling is strong enough to start without being looked at.</source>
        <translation>Ein so starkes Gefühl braucht keinen Blick des Gegenübers.</translation>
    </message>
    <message>
        <source>A mild feeling starts only when it is looked at, and {} looks at it: it is {:.0f}° off their gaze, whose half-angle is {:g}°.</source>
        <translation>Ein so mildes Gefühl braucht einen Blick, und {} schaut ihn an: Er liegt {:.0Lf}° neben dessen Blick, bei einem Halbwinkel von {:Lg}°.</translation>
    </message>
    <message>
        <source>A mild feeling starts only when it is looked at, and {} does not see it: it is {:.0f}° off their gaze, whose half-angle is {:g}°.</source>
        <translation>Ein so mildes Gefühl braucht einen Blick, und {} sieht ihn nicht: Er liegt {:.0Lf}° neben dessen Blick, bei einem Halbwinkel von {:Lg}°.</translation>
    </message>
    <message>
        <source>Its attention span has run out, for {:.1f} s more.</source>
        <translation>Seine Aufmerksamkeit ist erschöpft, noch für {:.1Lf} s.</translation>
    </message>
    <message>
        <source>Of all that it could react to, this feeling wins.</source>
        <translation>Von allem, worauf er reagieren könnte, gewinnt dieses Gefühl.</translation>
    </message>
    <message>
        <source>Its feeling of {:.2f} toward {} wins.</source>
        <translation>Sein Gefühl von {:.2Lf} für {} gewinnt.</translation>
    </message>
    <message>
        <source>They are silent. A sound only turns its head, or keeps it fleeing.</source>
        <translation>Das Gegenüber ist still. Ein Geräusch dreht nur seinen Kopf oder hält ihn auf der Flucht.</translation>
    </message>
    <message>
        <source>It hears them at {:.2f}, and {:g} is loud.</source>
        <translation>Er hört das Gegenüber mit {:.2Lf}; laut ist {:Lg}.</translation>
    </message>
    <message>
        <source>They are {:.1f} m beyond its hearing of {:g} m.</source>
        <translation>Das Gegenüber ist {:.1Lf} m jenseits seiner Hörweite von {:Lg} m.</translation>
    </message>
    <message>
        <source>this is not a Populace take</source>
        <translation>dies ist kein Populace-Take</translation>
    </message>
    <message>
        <source>this take has format version {}, and this program reads up to {}; use a newer Populace</source>
        <translation>dieser Take hat Formatversion {}, dieses Programm liest bis {}; verwenden Sie ein neueres Populace</translation>
    </message>
    <message>
        <source>the take is damaged or cut short before its first tick</source>
        <translation>der Take ist vor seinem ersten Tick beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the take is cut short: it opens up to its last whole tick, {} of {} ({:.2f} s)</source>
        <translation>der Take ist abgeschnitten: Er öffnet sich bis zum letzten ganzen Tick, {} von {} ({:.2f} s)</translation>
    </message>
    <message>
        <source>this model is not a human figure: {}; use one that is bound standing, with joints for two legs, two arms and a head</source>
        <translation>dieses Modell ist keine menschliche Figur: {}; verwenden Sie eines, das stehend gebunden ist und Gelenke für zwei Beine, zwei Arme und einen Kopf hat</translation>
    </message>
    <message>
        <source>no pair of legs with a pair of arms above them was found</source>
        <translation>es wurde kein Beinpaar mit einem Armpaar darüber gefunden</translation>
    </message>
    <message>
        <source>no head was found above its shoulders</source>
        <translation>über den Schultern wurde kein Kopf gefunden</translation>
    </message>
    <message>
        <source>this skeleton is not a human figure: {}; use a clip of one</source>
        <translation>dieses Skelett ist keine menschliche Figur: {}; verwenden Sie einen Clip mit einer solchen</translation>
    </message>
    <message>
        <source>it has {} of the five ends that two legs, two arms and a head would make</source>
        <translation>es hat {} der fünf Enden, die zwei Beine, zwei Arme und ein Kopf ergäben</translation>
    </message>
    <message>
        <source>no leg with a hip, a knee and an ankle was found</source>
        <translation>es wurde kein Bein mit Hüfte, Knie und Knöchel gefunden</translation>
    </message>
    <message>
        <source>no arm with a shoulder, an elbow and a wrist was found</source>
        <translation>es wurde kein Arm mit Schulter, Ellbogen und Handgelenk gefunden</translation>
    </message>
    <message>
        <source>this model has no skin, so it cannot move as a character; bind its mesh to a skeleton and export it as glTF, VRM, FBX or Collada</source>
        <translation>dieses Modell hat kein Skinning und kann sich daher nicht als Figur bewegen; binden Sie sein Mesh an ein Skelett und exportieren Sie es als glTF, VRM, FBX oder Collada</translation>
    </message>
    <message>
        <source>this character is {:.3g} m tall, so its units are likely wrong; it is made {} m</source>
        <translation>diese Figur ist {:.3Lg} m groß, ihre Einheiten stimmen also wohl nicht; sie wird auf {} m gebracht</translation>
    </message>
    <message>
        <source>{} frames of this character&apos;s {} joints are over the limit of {} in all; trim the clip</source>
        <translation>{} Frames der {} Gelenke dieser Figur überschreiten die Grenze von insgesamt {}; kürzen Sie den Clip</translation>
    </message>
    <message>
        <source>the bone map names a joint that this skeleton lacks; map it again</source>
        <translation>die Knochenzuordnung nennt ein Gelenk, das diesem Skelett fehlt; ordnen Sie es neu zu</translation>
    </message>
    <message>
        <source>the clip has no frames</source>
        <translation>der Clip hat keine Frames</translation>
    </message>
    <message>
        <source>the clip is longer than the limit of one hour; trim it</source>
        <translation>der Clip ist länger als die Grenze von einer Stunde; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>the left leg has no length; map a hip, a knee and an ankle that lie apart</source>
        <translation>das linke Bein hat keine Länge; ordnen Sie Hüfte, Knie und Knöchel zu, die auseinanderliegen</translation>
    </message>
    <message>
        <source>the expectation {} names nobody</source>
        <translation>die Erwartung {} nennt niemanden</translation>
    </message>
    <message>
        <source>the expectation {} does not say what {} does; use {}, with a number for # and an id or (x, z) for @</source>
        <translation>die Erwartung {} sagt nicht, was {} tut; verwenden Sie {}, mit einer Zahl für # und einer ID oder (x, z) für @</translation>
    </message>
    <message>
        <source>the expectation {} has {} where a time belongs; use &apos;by # s&apos;, &apos;before # s&apos;, &apos;after # s&apos;, &apos;at # s&apos; or &apos;between # s and # s&apos;</source>
        <translation>die Erwartung {} hat {} anstelle einer Zeit; verwenden Sie &apos;by # s&apos;, &apos;before # s&apos;, &apos;after # s&apos;, &apos;at # s&apos; oder &apos;between # s and # s&apos;</translation>
    </message>
    <message>
        <source>the expectation {} has times that are negative, out of order, or beyond a million seconds</source>
        <translation>die Erwartung {} hat Zeiten, die negativ, vertauscht oder größer als eine Million Sekunden sind</translation>
    </message>
    <message>
        <source>the expectation {} has a place where an id belongs</source>
        <translation>die Erwartung {} hat einen Ort anstelle einer ID</translation>
    </message>
    <message>
        <source>there is no item {}</source>
        <translation>den Gegenstand {} gibt es nicht</translation>
    </message>
    <message>
        <source>there is no state or action {}</source>
        <translation>es gibt keinen Zustand und keine Aktion {}</translation>
    </message>
    <message>
        <source>this is about a time after the run has ended; raise &apos;seconds&apos;</source>
        <translation>dies betrifft eine Zeit nach dem Ende des Laufs; erhöhen Sie &apos;seconds&apos;</translation>
    </message>
    <message>
        <source>a test must expect something; list sentences under &apos;expect&apos;</source>
        <translation>ein Test muss etwas erwarten; führen Sie Sätze unter &apos;expect&apos; auf</translation>
    </message>
    <message>
        <source>nothing says how long to run; give &apos;seconds&apos;, or a time such as &apos;by 10 s&apos;</source>
        <translation>nichts bestimmt die Laufzeit; geben Sie &apos;seconds&apos; oder eine Zeit wie &apos;by 10 s&apos; an</translation>
    </message>
    <message>
        <source>The world file, relative to this file&apos;s folder. The default is the world.yaml there or in the parent folder.</source>
        <translation>Vom Ordner dieser Datei aus. Ohne Angabe die world.yaml dort oder im Ordner darüber.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Overrides the world&apos;s seed.</source>
        <translation>Anstelle dessen der Welt.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long to run. The default is the latest time in the expectations.</source>
        <translation>Wie lange der Lauf dauert. Ohne Angabe bis zur spätesten erwarteten Zeit.</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Besuch</translation>
    </message>
    <message>
        <source>A visit file, relative to this file&apos;s folder.</source>
        <translation>Eine Besuchsdatei, vom Ordner dieser Datei aus.</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Scripted visitors, in addition to those in the visit file.</source>
        <translation>Wer außer denen der Besuchsdatei kommt.</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>Erwartungen</translation>
    </message>
    <message>
        <source>Sentences that must all hold, such as “mira comes within 2 m of ann by 10 s”.</source>
        <translation>Sätze, die alle zutreffen müssen, etwa „mira comes within 2 m of ann by 10 s“.</translation>
    </message>
    <message>
        <source>cannot set {} to {}: {}</source>
        <translation>{} lässt sich nicht auf {} setzen: {}</translation>
    </message>
    <message>
        <source>{} is not of the form ID.KEY=A,B, such as mira.vision.distance=4,8</source>
        <translation>{} hat nicht die Form ID.KEY=A,B, etwa mira.vision.distance=4,8</translation>
    </message>
    <message>
        <source>nothing in the world is called {}</source>
        <translation>nichts in der Welt heißt {}</translation>
    </message>
    <message>
        <source>{} names no seeds, or over {}; give a count such as 50, or a list such as 1,4,9-12</source>
        <translation>{} nennt keine Seeds oder mehr als {}; geben Sie eine Anzahl wie 50 oder eine Liste wie 1,4,9-12 an</translation>
    </message>
    <message>
        <source>nobody in the world or the visit is called {}</source>
        <translation>niemand in der Welt oder im Besuch heißt {}</translation>
    </message>
    <message>
        <source>{} is a prop, which can only be near, fast, high or still</source>
        <translation>{} ist ein Requisit und kann nur nah, schnell, hoch oder still sein</translation>
    </message>
    <message>
        <source>there are only {} of {}</source>
        <translation>es gibt nur {} von {}</translation>
    </message>
    <message>
        <source>{} of {} did</source>
        <translation>{} von {} taten es</translation>
    </message>
    <message>
        <source>{} did</source>
        <translation>{} tat es</translation>
    </message>
    <message>
        <source>{} did not</source>
        <translation>{} tat es nicht</translation>
    </message>
    <message>
        <source>{} at {:.2f} s</source>
        <translation>{} bei {:.2Lf} s</translation>
    </message>
    <message>
        <source>it had not happened by {:.2f} s</source>
        <translation>bis {:.2Lf} s war es nicht geschehen</translation>
    </message>
    <message>
        <source>at best {} at {:.2f} s</source>
        <translation>am nächsten dran: {} bei {:.2Lf} s</translation>
    </message>
    <message>
        <source>the inhabitants that it names were never in the world during its time range</source>
        <translation>die Genannten waren zur fraglichen Zeit nie in der Welt</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list</source>
        <translation>&apos;{}&apos; muss eine Liste sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must not be a list</source>
        <translation>&apos;{}&apos; darf keine Liste sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs a &apos;{}&apos;</source>
        <translation>&apos;{}&apos; braucht ein &apos;{}&apos;</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <translation>eine ganze Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <translation>eine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>a number from {} to {}, or {}</source>
        <translation>eine Zahl von {} bis {} oder {}</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>ein nicht leerer Text</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a colour in quotes, such as &quot;#c85a3c&quot;</source>
        <translation>eine Farbe in Anführungszeichen, etwa &quot;#c85a3c&quot;</translation>
    </message>
    <message>
        <source>two numbers [x, z], each from {} to {}</source>
        <translation>ein Zahlenpaar [x, z], jeweils von {} bis {}</translation>
    </message>
    <message>
        <source>three numbers [x, y, z], each from {} to {}</source>
        <translation>ein Zahlentripel [x, y, z], jeweils von {} bis {}</translation>
    </message>
    <message>
        <source>a group of keys, such as {key: value}</source>
        <translation>eine Gruppe von Schlüsseln, etwa {key: value}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be {}</source>
        <translation>&apos;{}&apos; muss {} sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be {}, not {}</source>
        <translation>&apos;{}&apos; muss {} sein, nicht {}</translation>
    </message>
    <message>
        <source>the range of &apos;{}&apos; has its min above its max; swap them</source>
        <translation>im Bereich von &apos;{}&apos; ist min größer als max; vertauschen Sie beide</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is missing; add it, as {}</source>
        <translation>&apos;{}&apos; fehlt; ergänzen Sie es, erlaubt ist {}</translation>
    </message>
    <message>
        <source>there is no key {} here; did you mean &apos;{}&apos;?</source>
        <translation>den Schlüssel {} gibt es hier nicht; meinten Sie &apos;{}&apos;?</translation>
    </message>
    <message>
        <source>there is no key {} here; the keys are {}</source>
        <translation>den Schlüssel {} gibt es hier nicht; die Schlüssel sind {}</translation>
    </message>
    <message>
        <source>it is not a Populace plugin</source>
        <translation>es ist kein Populace-Plugin</translation>
    </message>
    <message>
        <source>it was built for plugin interface {}, and this program has {}</source>
        <translation>es wurde für die Plugin-Schnittstelle {} gebaut, dieses Programm hat {}</translation>
    </message>
    <message>
        <source>no plugins were loaded: {}</source>
        <translation>es wurden keine Plugins geladen: {}</translation>
    </message>
    <message>
        <source>this plugin was not loaded: {}</source>
        <translation>dieses Plugin wurde nicht geladen: {}</translation>
    </message>
    <message>
        <source>no plugin reads files that end in {}; use one of {}</source>
        <translation>kein Plugin liest Dateien mit der Endung {}; verwenden Sie {}</translation>
    </message>
    <message>
        <source>no plugin takes a separate skeleton for files that end in {}; use one of {}</source>
        <translation>kein Plugin nimmt ein getrenntes Skelett für Dateien mit der Endung {}; verwenden Sie {}</translation>
    </message>
    <message>
        <source>no plugin writes files that end in {}; use one of {}</source>
        <translation>kein Plugin schreibt Dateien mit der Endung {}; verwenden Sie {}</translation>
    </message>
    <message>
        <source>more start positions are invalid; only the first {} are listed</source>
        <translation>weitere Startplätze sind fehlerhaft; nur die ersten {} sind aufgeführt</translation>
    </message>
    <message>
        <source>{} starts off the ground; move it, or make the ground larger</source>
        <translation>{} startet außerhalb des Bodens; verschieben Sie ihn oder vergrößern Sie den Boden</translation>
    </message>
    <message>
        <source>{} starts inside {}; move one of them</source>
        <translation>{} startet in {}; verschieben Sie eines von beiden</translation>
    </message>
    <message>
        <source>{} starts overlapping {}; move them apart</source>
        <translation>{} überlappt beim Start {}; rücken Sie beide auseinander</translation>
    </message>
    <message>
        <source>the world</source>
        <comment>after “of”</comment>
        <translation>„Welt“</translation>
    </message>
    <message>
        <source>in the forces of {}, {}</source>
        <translation>in den Kräften von {}: {}</translation>
    </message>
    <message>
        <source>in the forces of {}, at line {} and column {}, {}</source>
        <translation>in den Kräften von {}, Zeile {}, Spalte {}: {}</translation>
    </message>
    <message>
        <source>no plugin reads &apos;forces&apos;, so they are kept but do nothing</source>
        <translation>kein Plugin liest &apos;forces&apos;, daher bleiben sie erhalten, wirken aber nicht</translation>
    </message>
    <message>
        <source>is not a number, so it is taken as 0</source>
        <translation>ist keine Zahl und gilt daher als 0</translation>
    </message>
    <message>
        <source>has a pole or overflows, so it is clamped</source>
        <translation>hat einen Pol oder läuft über und wird daher begrenzt</translation>
    </message>
    <message>
        <source>is too strong, so it is clamped</source>
        <translation>ist zu stark und wird daher begrenzt</translation>
    </message>
    <message>
        <source>at {:.2f} s, the field {} of {} {}</source>
        <translation>bei {:.2Lf} s: Das Feld {} von {} {}</translation>
    </message>
    <message>
        <source>a world holds at most {} inhabitants</source>
        <translation>eine Welt fasst höchstens {} Bewohner</translation>
    </message>
    <message>
        <source>there is no instruction set {}; use scalar, sse4, avx2 or avx512</source>
        <translation>den Befehlssatz {} gibt es nicht; verwenden Sie scalar, sse4, avx2 oder avx512</translation>
    </message>
    <message>
        <source>the step is invalid</source>
        <translation>der Schritt ist falsch geschrieben</translation>
    </message>
    <message>
        <source>its target was not in the world</source>
        <translation>sein Ziel war nicht in der Welt</translation>
    </message>
    <message>
        <source>there was no path to it</source>
        <translation>es gab keinen Weg dorthin</translation>
    </message>
    <message>
        <source>it did not get there in time</source>
        <translation>er kam nicht rechtzeitig an</translation>
    </message>
    <message>
        <source>it did not hold the door&apos;s key</source>
        <translation>er hatte den Schlüssel der Tür nicht</translation>
    </message>
    <message>
        <source>somebody stood in the doorway</source>
        <translation>jemand stand in der Tür</translation>
    </message>
    <message>
        <source>every place on the seat was taken</source>
        <translation>alle Sitzplätze waren besetzt</translation>
    </message>
    <message>
        <source>somebody else held the item</source>
        <translation>jemand anderes hielt den Gegenstand</translation>
    </message>
    <message>
        <source>it was already carrying something</source>
        <translation>er trug schon etwas</translation>
    </message>
    <message>
        <source>it had nothing to put down</source>
        <translation>er hatte nichts zum Ablegen</translation>
    </message>
    <message>
        <source>Its mind {} has ended, so it stays seated.</source>
        <translation>Seine Denkweise {} ist beendet, daher bleibt er sitzen.</translation>
    </message>
    <message>
        <source>Its mind {} has ended, so it follows its routine.</source>
        <translation>Seine Denkweise {} ist beendet, daher folgt er seiner Routine.</translation>
    </message>
    <message>
        <source>Its mind {} {}</source>
        <translation>Seine Denkweise {} {}</translation>
    </message>
    <message>
        <source>A feeling has interrupted that, and it will resume afterwards.</source>
        <translation>Ein Gefühl hat das unterbrochen; danach geht es weiter.</translation>
    </message>
    <message>
        <source>Its last action failed: {}.</source>
        <translation>Seine letzte Aktion ist gescheitert: {}.</translation>
    </message>
    <message>
        <source>It carries {}.</source>
        <translation>Er trägt {}.</translation>
    </message>
    <message>
        <source>It sits on {}.</source>
        <translation>Er sitzt auf {}.</translation>
    </message>
    <message>
        <source>There is a mistake {}</source>
        <translation>Es gibt einen Fehler {}</translation>
    </message>
    <message>
        <source>There is a mistake {}.</source>
        <translation>Es gibt einen Fehler {}.</translation>
    </message>
    <message>
        <source>there is no prop, species or inhabitant {}, so this counts only for a visitor of that id</source>
        <translation>es gibt kein Requisit, keine Art und keinen Bewohner {}, daher gilt dies nur für einen Besucher mit dieser ID</translation>
    </message>
    <message>
        <source>a prop whose use is &apos;{}&apos;</source>
        <translation>ein Requisit mit der Verwendung &apos;{}&apos;</translation>
    </message>
    <message>
        <source>an inhabitant</source>
        <translation>einen Bewohner</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes one name or two in brackets</source>
        <translation>&apos;{}&apos; nimmt einen oder zwei Namen in Klammern</translation>
    </message>
    <message>
        <source>&apos;{}&apos; takes one name in brackets</source>
        <translation>&apos;{}&apos; nimmt einen Namen in Klammern</translation>
    </message>
    <message>
        <source>there is no mode {}; the modes are calm, attracted and scared</source>
        <translation>den Modus {} gibt es nicht; die Modi sind calm, attracted und scared</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs {}, and {} is not one</source>
        <translation>&apos;{}&apos; braucht {}, und das ist {} nicht</translation>
    </message>
    <message>
        <source>variable {}</source>
        <translation>Variable {}</translation>
    </message>
    <message>
        <source>conditions already use that word; choose another</source>
        <translation>Bedingungen verwenden dieses Wort schon; wählen Sie ein anderes</translation>
    </message>
    <message>
        <source>a name has only letters, digits and &apos;_&apos;, and starts with a letter</source>
        <translation>ein Name hat nur Buchstaben, Ziffern und &apos;_&apos; und beginnt mit einem Buchstaben</translation>
    </message>
    <message>
        <source>it waits for the signal {}, which no mind sends</source>
        <translation>sie wartet auf das Signal {}, das keine Denkweise sendet</translation>
    </message>
    <message>
        <source>the key of {} is {}, which cannot be carried; set its use to &apos;item&apos;</source>
        <translation>der Schlüssel von {} ist {} und lässt sich nicht tragen; setzen Sie seine Verwendung auf &apos;item&apos;</translation>
    </message>
    <message>
        <source>minds may take 1 GB in all, so the inhabitants from {} on have none</source>
        <translation>Denkweisen dürfen insgesamt 1 GB belegen, daher haben die Bewohner ab {} keine</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>infinite, with nobody there</source>
        <translation>unendlich, da niemand da ist</translation>
    </message>
    <message>
        <source>{} is {}</source>
        <translation>{} ist {}</translation>
    </message>
    <message>
        <source>{} (now {})</source>
        <translation>{} (jetzt {})</translation>
    </message>
    <message>
        <source>{}, line {}, column {} of {}</source>
        <translation>{}, Zeile {}, Spalte {} von {}</translation>
    </message>
    <message>
        <source>{}, column {} of {}</source>
        <translation>{}, Spalte {} von {}</translation>
    </message>
    <message>
        <source>it has no type; choose one</source>
        <translation>sie führt nichts aus; wählen Sie ihren Typ</translation>
    </message>
    <message>
        <source>it needs a word to signal</source>
        <translation>es fehlt ein Wort als Signal</translation>
    </message>
    <message>
        <source>a mind has at most {} steps that signal</source>
        <translation>eine Denkweise hat höchstens {} Schritte, die Signale senden</translation>
    </message>
    <message>
        <source>it needs words to say</source>
        <translation>es fehlen die zu sagenden Worte</translation>
    </message>
    <message>
        <source>it needs a target</source>
        <translation>es fehlt ein Ziel</translation>
    </message>
    <message>
        <source>it needs a target or a point</source>
        <translation>es fehlt ein Ziel oder ein Punkt</translation>
    </message>
    <message>
        <source>there is no prop {} whose use is &apos;{}&apos;</source>
        <translation>es gibt kein Requisit {} mit der Verwendung &apos;{}&apos;</translation>
    </message>
    <message>
        <source>there is no variable {}</source>
        <translation>die Variable {} gibt es nicht</translation>
    </message>
    <message>
        <source>; add it to the mind&apos;s variables</source>
        <translation>; fügen Sie sie zu den Variablen der Denkweise hinzu</translation>
    </message>
    <message>
        <source>it needs a mind to run</source>
        <translation>es fehlt die auszuführende Denkweise</translation>
    </message>
    <message>
        <source>minds nest at most {} deep, and {} in all</source>
        <translation>Denkweisen lassen sich höchstens {}-fach verschachteln, insgesamt {}</translation>
    </message>
    <message>
        <source>{} runs {}</source>
        <translation>{} startet {}</translation>
    </message>
    <message>
        <source>{}, and no mind may run itself</source>
        <translation>{}, und keine Denkweise darf sich selbst ausführen</translation>
    </message>
    <message>
        <source>in the mind {}: {}</source>
        <translation>in der Denkweise {}: {}</translation>
    </message>
    <message>
        <source>in the mind {}, {}: {}</source>
        <translation>in der Denkweise {}, {}: {}</translation>
    </message>
    <message>
        <source>is blind, and every feeling starts by sight; give its vision a distance</source>
        <translation>ist blind, doch jedes Gefühl beginnt mit dem Sehen; geben Sie seiner Sicht eine Entfernung</translation>
    </message>
    <message>
        <source>has no path to ({:g}, {:g}) on its route; move that point, or open a gap wider than its body</source>
        <translation>hat auf seiner Route keinen Weg nach ({:g}, {:g}); verschieben Sie den Punkt oder öffnen Sie eine Lücke, die breiter ist als sein Körper</translation>
    </message>
    <message>
        <source>{} is a visitor&apos;s id, so the running world is unchanged; give the inhabitant another</source>
        <translation>{} ist die ID eines Besuchers, daher bleibt die laufende Welt unverändert; geben Sie dem Bewohner eine andere</translation>
    </message>
    <message>
        <source>sorting</source>
        <translation>Sortieren</translation>
    </message>
    <message>
        <source>crowd data</source>
        <translation>Mengendaten</translation>
    </message>
    <message>
        <source>hearing</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>feelings</source>
        <translation>Gefühle</translation>
    </message>
    <message>
        <source>routines</source>
        <translation>Routinen</translation>
    </message>
    <message>
        <source>intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>minds</source>
        <translation>Denkweisen</translation>
    </message>
    <message>
        <source>roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>pathfinding</source>
        <translation>Wegfindung</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>flocking</source>
        <translation>Schwärmen</translation>
    </message>
    <message>
        <source>avoidance</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>adaptation</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>{} is blind</source>
        <translation>{} ist blind</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, and {} sees {:g} m</source>
        <translation>{} ist {:.1Lf} m entfernt, und {} sieht {:Lg} m weit</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off the gaze of {}, whose half-angle is {:g}°</source>
        <translation>{} liegt {:.0Lf}° neben dem Blick von {}, dessen Halbwinkel {:Lg}° beträgt</translation>
    </message>
    <message>
        <source>{} is in between</source>
        <translation>{} steht dazwischen</translation>
    </message>
    <message>
        <source>{} and also {}</source>
        <translation>{}; außerdem: {}</translation>
    </message>
    <message>
        <source>{} hates {}</source>
        <translation>{} hasst {}</translation>
    </message>
    <message>
        <source>{} dislikes {}</source>
        <translation>{} mag {} nicht</translation>
    </message>
    <message>
        <source>{} is indifferent to {}</source>
        <translation>{} steht {} gleichgültig gegenüber</translation>
    </message>
    <message>
        <source>{} likes {}</source>
        <translation>{} mag {}</translation>
    </message>
    <message>
        <source>{} loves {}</source>
        <translation>{} liebt {}</translation>
    </message>
    <message>
        <source>{}, so seeing them changes nothing.</source>
        <translation>{}, daher ändert der Anblick nichts.</translation>
    </message>
    <message>
        <source>{}, and cannot see them: {}.</source>
        <translation>{} und kann das Gegenüber nicht sehen: {}.</translation>
    </message>
    <message>
        <source>{} but cannot see them: {}.</source>
        <translation>{}, kann das Gegenüber aber nicht sehen: {}.</translation>
    </message>
    <message>
        <source>{} but its attention span of {:g} s has run out, so it ignores them for {:.1f} s more.</source>
        <translation>{}, doch seine Aufmerksamkeitsspanne von {:Lg} s ist erschöpft, daher ignoriert er das Gegenüber noch {:.1Lf} s.</translation>
    </message>
    <message>
        <source>{} and sees them, but is not being looked at: {}.</source>
        <translation>{} und sieht das Gegenüber, wird aber nicht angeschaut: {}.</translation>
    </message>
    <message>
        <source>{} and sees them looking at it, {:.1f} m away.</source>
        <translation>{} und sieht, dass das Gegenüber ihn aus {:.1Lf} m anschaut.</translation>
    </message>
    <message>
        <source>{} and sees them, {:.1f} m away.</source>
        <translation>{} und sieht das Gegenüber in {:.1Lf} m Entfernung.</translation>
    </message>
    <message>
        <source>It has no feeling toward them.</source>
        <translation>Keines seiner Gefühle gilt dem Gegenüber.</translation>
    </message>
    <message>
        <source>Its feeling toward {} is {:.2f}.</source>
        <translation>Sein Gefühl für {} ist {:.2Lf}.</translation>
    </message>
    <message>
        <source>What it remembers of them makes that {:.2f}.</source>
        <translation>Mit seinen Erinnerungen werden daraus {:.2Lf}.</translation>
    </message>
    <message>
        <source>What it remembers of them makes that {:.2f}; the last change was {:+.3f} for {}, {:.0f} s ago.</source>
        <translation>Mit seinen Erinnerungen werden daraus {:.2Lf}; die letzte Änderung war {:+.3Lf} ({}), vor {:.0Lf} s.</translation>
    </message>
    <message>
        <source>It is deaf.</source>
        <translation>Er ist taub.</translation>
    </message>
    <message>
        <source>They are {:.1f} m beyond its hearing.</source>
        <translation>Das Gegenüber ist {:.1Lf} m jenseits seiner Hörweite.</translation>
    </message>
    <message>
        <source>They are silent.</source>
        <translation>Das Gegenüber ist still.</translation>
    </message>
    <message>
        <source>It is about to react.</source>
        <translation>Er wird gleich reagieren.</translation>
    </message>
    <message>
        <source>It adds up all its feelings, and reacts once they come to 0.2 either way.</source>
        <translation>Er addiert alle seine Gefühle und reagiert, sobald sie 0,2 in eine der Richtungen erreichen.</translation>
    </message>
    <message>
        <source>It has just calmed down, and will soon go back to its routine.</source>
        <translation>Er hat sich eben beruhigt und kehrt bald zu seiner Routine zurück.</translation>
    </message>
    <message>
        <source>It is calm.</source>
        <translation>Er ist ruhig.</translation>
    </message>
    <message>
        <source>It adds up all its feelings, and reacts to the strongest on the side that weighs more.</source>
        <translation>Er addiert alle seine Gefühle und wendet sich dem Wichtigsten der Seite zu, die schwerer wiegt.</translation>
    </message>
    <message>
        <source>It reacts only to the strongest feeling, keeping to its focus in a tie: {:.2f} toward {} against {:.2f} toward {}.</source>
        <translation>Er reagiert nur auf das stärkste Gefühl und bleibt bei Gleichstand bei seinem Fokus: {:.2Lf} für {} gegen {:.2Lf} für {}.</translation>
    </message>
    <message>
        <source>It flees from {}, dodging because it hears a loud noise behind it, and calms in {:.1f} s if nothing more alarms it.</source>
        <translation>Er flieht vor {}, schlägt Haken, weil er hinter sich Lärm hört, und beruhigt sich in {:.1Lf} s, wenn ihn nichts weiter erschreckt.</translation>
    </message>
    <message>
        <source>It flees from {}, and calms in {:.1f} s if nothing more alarms it.</source>
        <translation>Er flieht vor {} und beruhigt sich in {:.1Lf} s, wenn ihn nichts weiter erschreckt.</translation>
    </message>
    <message>
        <source>It is drawn to {}, and its magnetism of {:.2f} keeps a gap of {:.1f} m.</source>
        <translation>Er fühlt sich zu {} hingezogen und hält bei seiner Anziehung von {:.2Lf} einen Abstand von {:.1Lf} m.</translation>
    </message>
    <message>
        <source>It loses interest in {} in {:.1f} s.</source>
        <translation>Er verliert das Interesse an {} in {:.1Lf} s.</translation>
    </message>
    <message>
        <source>It searches where it last sensed {}, and gives up in {:.1f} s.</source>
        <translation>Er sucht, wo er {} zuletzt wahrgenommen hat, und gibt in {:.1Lf} s auf.</translation>
    </message>
    <message>
        <source>It searches where it last sensed {}, and never gives up.</source>
        <translation>Er sucht, wo er {} zuletzt wahrgenommen hat, und gibt nie auf.</translation>
    </message>
    <message>
        <source>It senses none of its species, so it does not flock.</source>
        <translation>Er nimmt keinen Artgenossen wahr und geht daher seinen eigenen Weg.</translation>
    </message>
    <message numerus="yes">
        <source>It senses {} of its species, who decides {:.0f}% of its motion.</source>
        <comment>It senses {} of its species, who decide {:.0f}% of its motion.</comment>
        <translation>
            <numerusform>Er nimmt {} Artgenossen wahr, der {:.0Lf} % seiner Bewegung bestimmt.</numerusform>
            <numerusform>Er nimmt {} Artgenossen wahr, die {:.0Lf} % seiner Bewegung bestimmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody called {} is in the world at {:g} s</source>
        <translation>niemand namens {} ist bei {:Lg} s in der Welt</translation>
    </message>
    <message>
        <source>{} is a visitor, and is not controlled by the simulation; name an inhabitant</source>
        <translation>{} ist ein Besucher und hat seine eigenen Gründe; nennen Sie einen Bewohner</translation>
    </message>
    <message>
        <source>{} is possessed, so the user controls it</source>
        <translation>{} ist übernommen und tut, wie er gesteuert wird</translation>
    </message>
    <message>
        <source>an inhabitant has no feeling toward itself; ask about someone else</source>
        <translation>ein Bewohner hat kein Gefühl für sich selbst; fragen Sie nach jemand anderem</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>der Boden</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>The action, or a loop or a branch.</source>
        <translation>Die Aktion, eine Schleife oder eine Verzweigung.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Hingehen</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>Do its routine</source>
        <translation>Der Routine folgen</translation>
    </message>
    <message>
        <source>Face</source>
        <comment>to turn toward</comment>
        <translation>Zuwenden</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Anschauen</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>Clip abspielen</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>Geste</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Sit on</source>
        <translation>Hinsetzen</translation>
    </message>
    <message>
        <source>Get up</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Carry and put down</source>
        <translation>Tragen und ablegen</translation>
    </message>
    <message>
        <source>Run a mind</source>
        <translation>Denkweise ausführen</translation>
    </message>
    <message>
        <source>Set its expression</source>
        <translation>Miene setzen</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A prop, an inhabitant, the nearest of a species, or avatars, anyone, focus, caller or home.</source>
        <translation>Ein Requisit, ein Bewohner, der nächste einer Art oder avatars, anyone, focus, caller oder home.</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>a place</comment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>A place, if there is no target.</source>
        <translation>Ein Ort, falls es kein Ziel gibt.</translation>
    </message>
    <message>
        <source>The clip to play. The default is its stock dance.</source>
        <translation>Ohne Angabe sein Standardtanz.</translation>
    </message>
    <message>
        <source>The gesture to play.</source>
        <translation>Welche er macht.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Worte</translation>
    </message>
    <message>
        <source>The text shown above its head.</source>
        <translation>Sie erscheinen über seinem Kopf.</translation>
    </message>
    <message>
        <source>The facial expression that it keeps while calm. Neutral restores its default expression.</source>
        <translation>Er behält sie, solange er ruhig ist. „Neutral“ gibt ihm die gewohnte zurück.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>A variable that a mind declares.</source>
        <translation>Eine, die eine Denkweise deklariert.</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a variable&apos;s new value</comment>
        <translation>Auf</translation>
    </message>
    <message>
        <source>A formula, such as loaves + 1.</source>
        <translation>Eine Formel, etwa loaves + 1.</translation>
    </message>
    <message>
        <source>The signal&apos;s name. For half a second, signal(name) is true for other inhabitants within the distance.</source>
        <translation>Ein Wort. Eine halbe Sekunde lang gilt signal(wort) für die anderen innerhalb der Entfernung.</translation>
    </message>
    <message>
        <source>Mind</source>
        <translation>Denkweise</translation>
    </message>
    <message>
        <source>The mind to run. The step ends when that mind ends.</source>
        <translation>Sie läuft bis zu ihrem Ende.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>A branch is taken if this is true, and a loop continues while it is true.</source>
        <translation>Eine Verzweigung wird genommen, wenn sie gilt, und eine Schleife läuft, solange sie gilt.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The number of repeats. With no number and no condition, the loop never ends.</source>
        <translation>Ohne Angabe und ohne Bedingung wiederholt es sich endlos.</translation>
    </message>
    <message>
        <source>How near it goes (by default its tolerance) or follows (1 m), and how far it flees (10 m), wanders (5 m) or signals (10 m).</source>
        <translation>Wie nah er hingeht (seine Toleranz) oder folgt (1 m) und wie weit er flieht (10 m), umherstreift (5 m) oder signalisiert (10 m).</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Gangtempo</translation>
    </message>
    <message>
        <source>The fraction of its top speed that it uses. The default is 1.</source>
        <translation>Der Anteil seines Höchsttempos, den er nutzt. Ohne Angabe das ganze.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The step ends after this time. A step that has not reached its destination by then fails.</source>
        <translation>Der Schritt endet nach dieser Zeit. Ein Hingehen ist dann gescheitert.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The step ends as soon as this condition is true.</source>
        <translation>Der Schritt endet, sobald diese Bedingung gilt.</translation>
    </message>
    <message>
        <source>Uninterruptible</source>
        <translation>Nicht unterbrechbar</translation>
    </message>
    <message>
        <source>Feelings do not interrupt this step.</source>
        <translation>Gefühle unterbrechen diesen Schritt nicht.</translation>
    </message>
    <message>
        <source>Go to {}</source>
        <translation>Zu {} gehen</translation>
    </message>
    <message>
        <source>Follow {}</source>
        <translation>{} folgen</translation>
    </message>
    <message>
        <source>Flee {}</source>
        <translation>Vor {} fliehen</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>Sich {} zuwenden</translation>
    </message>
    <message>
        <source>Look at {}</source>
        <translation>{} anschauen</translation>
    </message>
    <message>
        <source>Sit on {}</source>
        <translation>Sich auf {} setzen</translation>
    </message>
    <message>
        <source>Open {}</source>
        <translation>{} öffnen</translation>
    </message>
    <message>
        <source>Close {}</source>
        <translation>{} schließen</translation>
    </message>
    <message>
        <source>Pick up {}</source>
        <translation>{} aufheben</translation>
    </message>
    <message>
        <source>Repeat for ever</source>
        <translation>Endlos wiederholen</translation>
    </message>
    <message>
        <source>Repeat while {}</source>
        <translation>Wiederholen, solange {}</translation>
    </message>
    <message numerus="yes">
        <source>Repeat {} time</source>
        <comment>Repeat {} times</comment>
        <translation>
            <numerusform>{}-mal wiederholen</numerusform>
            <numerusform>{}-mal wiederholen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repeat {} time while {}</source>
        <comment>Repeat {} times while {}</comment>
        <translation>
            <numerusform>{}-mal wiederholen, solange {}</numerusform>
            <numerusform>{}-mal wiederholen, solange {}</numerusform>
        </translation>
    </message>
    <message>
        <source>Wander near {}</source>
        <translation>Bei {} umherstreifen</translation>
    </message>
    <message>
        <source>Dance</source>
        <comment>an order</comment>
        <translation>Tanzen</translation>
    </message>
    <message>
        <source>Play {}</source>
        <translation>{} abspielen</translation>
    </message>
    <message>
        <source>Say “{}”</source>
        <translation>„{}“ sagen</translation>
    </message>
    <message>
        <source>Carry it to {}</source>
        <translation>Es zu {} tragen</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Es ablegen</translation>
    </message>
    <message>
        <source>Run {}</source>
        <translation>{} ausführen</translation>
    </message>
    <message>
        <source>Look {}</source>
        <translation>Miene: {}</translation>
    </message>
    <message>
        <source>Set {} to {}</source>
        <translation>{} auf {} setzen</translation>
    </message>
    <message>
        <source>Signal {}</source>
        <translation>Signal {} senden</translation>
    </message>
    <message>
        <source>If {}</source>
        <translation>Wenn {}</translation>
    </message>
    <message>
        <source>{} for {:g} s</source>
        <translation>{}, {:Lg} s lang</translation>
    </message>
    <message>
        <source>{} for {:g} to {:g} s</source>
        <translation>{}, {:Lg} bis {:Lg} s lang</translation>
    </message>
    <message>
        <source>{}, or until {}</source>
        <translation>{} oder bis {}</translation>
    </message>
    <message>
        <source>{} until {}</source>
        <translation>{}, bis {}</translation>
    </message>
    <message>
        <source>{}, whatever it feels</source>
        <translation>{}, was er auch fühlt</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The direction that it faces: 0 is +Z, and 90 is +X.</source>
        <translation>Wohin es zeigt: 0 ist +Z, 90 ist +X.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The surface colour.</source>
        <translation>Wie es gestrichen ist.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Hides it in the editor&apos;s views, except during play.</source>
        <translation>Der Editor lässt es in seinen Ansichten weg, außer im Spiel.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Prevents selecting or moving it in the editor&apos;s views.</source>
        <translation>In den Ansichten des Editors lässt es sich weder auswählen noch verschieben.</translation>
    </message>
    <message>
        <source>Graph position</source>
        <translation>Platz im Graphen</translation>
    </message>
    <message>
        <source>Its position in the species graph. By default it is placed automatically.</source>
        <translation>Wo der Artengraph es zeigt. Ohne Angabe entscheidet der Graph.</translation>
    </message>
    <message>
        <source>The body&apos;s size and movement mode.</source>
        <translation>Seine Größe und Beschaffenheit.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Limits on speed, acceleration and turning.</source>
        <translation>Die Grenzen seines Körpers.</translation>
    </message>
    <message>
        <source>Vision</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>A view cone from its head. Walls and solid props block sight; other inhabitants do not.</source>
        <translation>Ein Kegel vom Kopf aus. Mauern und feste Requisiten verdecken, Körper nicht.</translation>
    </message>
    <message>
        <source>Hearing</source>
        <translation>Gehör</translation>
    </message>
    <message>
        <source>A hearing radius around it. Inhabitants that stand still are silent.</source>
        <translation>Ein Kreis um ihn. Wer stillsteht, ist lautlos.</translation>
    </message>
    <message>
        <source>Who attracts or scares it. The most specific feeling applies.</source>
        <translation>Zu wem es ihn zieht und vor wem er flieht. Es gilt das genaueste.</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Its default behaviour, when nothing else drives it.</source>
        <translation>Was er tut, wenn man ihn in Ruhe lässt.</translation>
    </message>
    <message>
        <source>Chooses its goals, in place of its routine.</source>
        <translation>Wählt seine Ziele, anstelle seiner Routine.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>When it performs.</source>
        <translation>Wann er auftritt.</translation>
    </message>
    <message>
        <source>The force fields that steer it (intent) and that push it.</source>
        <translation>Die Felder, die seine Absicht lenken, und die, die ihn schieben.</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Which body it is drawn with.</source>
        <translation>Mit welchem Körper er gezeichnet wird.</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>The shape and colours of a stock body. Genes that are not set are random.</source>
        <translation>Form und Farben eines Standardkörpers. Jedes nicht gesetzte wird ausgewürfelt.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Imported clips in place of the stock motions.</source>
        <translation>Importierte Clips anstelle der Standardbewegungen.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Imported sounds in place of the stock ones.</source>
        <translation>Importierte Klänge anstelle der Standardklänge.</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>How it acts on its feelings.</source>
        <translation>Wie er nach seinen Gefühlen handelt.</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>How it moves with the others of its species, as a flock, a herd or a school.</source>
        <translation>Wie es sich mit den anderen seiner Art bewegt, als Schwarm oder Herde.</translation>
    </message>
    <message>
        <source>Adaptation</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>How quickly its feelings change, if it adapts.</source>
        <translation>Wie schnell sich seine Gefühle ändern, wenn er sich anpasst.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Along X and along Z, centred on the origin.</source>
        <translation>Entlang X und Z, um den Ursprung zentriert.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Paved</source>
        <translation>Gepflastert</translation>
    </message>
    <message>
        <source>Draws the ground with flagstones.</source>
        <translation>Er wird mit Steinplatten gezeichnet.</translation>
    </message>
    <message>
        <source>Visitors spawn on free ground near here. The default is near the -Z edge.</source>
        <translation>Besucher kommen auf freiem Boden in der Nähe an. Ohne Angabe nahe dem Rand bei -Z.</translation>
    </message>
    <message>
        <source>The length of a visitor&apos;s view cone.</source>
        <translation>Wie weit der Blick eines Besuchers reicht.</translation>
    </message>
    <message>
        <source>Half-angle</source>
        <translation>Halbwinkel</translation>
    </message>
    <message>
        <source>The world&apos;s title.</source>
        <translation>Der Titel der Welt.</translation>
    </message>
    <message>
        <source>The random seed. The same seed always gives the same result.</source>
        <translation>Bestimmt jeden Zufall. Derselbe Seed verläuft immer gleich.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>The walkable surface. Nobody can leave it.</source>
        <translation>Worauf alle gehen. Niemand verlässt ihn.</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>The sun, the air and the colours.</source>
        <translation>Die Sonne, die Luft und die Farben.</translation>
    </message>
    <message>
        <source>Visitors&apos; entry</source>
        <translation>Besuchereingang</translation>
    </message>
    <message>
        <source>Where visitors spawn.</source>
        <translation>Wo ein Besuch beginnt.</translation>
    </message>
    <message>
        <source>Visitors&apos; view cone</source>
        <translation>Sichtkegel der Besucher</translation>
    </message>
    <message>
        <source>The cone within which an inhabitant counts as looked at.</source>
        <translation>Der Kegel, in dem ein Bewohner als angeschaut gilt.</translation>
    </message>
    <message>
        <source>The wind, the ground&apos;s friction, and custom force fields that any object can use.</source>
        <translation>Der Wind, die Reibung des Bodens und eigene Felder, die jedes Objekt nutzen kann.</translation>
    </message>
    <message>
        <source>The wall&apos;s start point.</source>
        <translation>Das eine Ende.</translation>
    </message>
    <message>
        <source>The wall&apos;s end point.</source>
        <translation>Das andere Ende.</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The distance between the wall&apos;s two faces.</source>
        <translation>Von einer Seite zur anderen.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>A simple shape, a stock prop, or an imported model.</source>
        <translation>Eine einfache Form, ein Standardrequisit oder ein importiertes Modell.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Market stall</source>
        <translation>Marktstand</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>The imported model to show.</source>
        <translation>Das anzuzeigende importierte Modell.</translation>
    </message>
    <message>
        <source>The middle of its base.</source>
        <translation>Die Mitte seiner Grundfläche.</translation>
    </message>
    <message>
        <source>Its width, height and depth.</source>
        <translation>Breite, Höhe und Tiefe.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <comment>of a house</comment>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>Its width and depth.</source>
        <translation>Breite und Tiefe.</translation>
    </message>
    <message>
        <source>Storeys</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>Each is 2.9 m high.</source>
        <translation>Jedes ist 2,9 m hoch.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Multiplies its size.</source>
        <translation>Multipliziert seine Größe.</translation>
    </message>
    <message>
        <source>The surface colour. By default the prop keeps its own.</source>
        <translation>Wie es gestrichen ist. Ohne Angabe hat es seine eigene Farbe.</translation>
    </message>
    <message>
        <source>Roof colour</source>
        <translation>Dachfarbe</translation>
    </message>
    <message>
        <source>The colour of the roof tiles. By default the prop keeps its own.</source>
        <translation>Der Ziegel. Ohne Angabe hat es seine eigene.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>What minds can do with it. A bench is always a seat, and an item is never solid.</source>
        <translation>Was Denkweisen damit tun können. Eine Bank ist immer ein Sitz, und ein Gegenstand ist nie fest.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>A seat</source>
        <translation>Ein Sitz</translation>
    </message>
    <message>
        <source>A door</source>
        <translation>Eine Tür</translation>
    </message>
    <message>
        <source>An item to carry</source>
        <translation>Ein Gegenstand zum Tragen</translation>
    </message>
    <message>
        <source>Door starts open</source>
        <translation>Tür anfangs offen</translation>
    </message>
    <message>
        <source>An open door blocks neither paths nor sight.</source>
        <translation>Eine offene Tür versperrt weder Wege noch die Sicht.</translation>
    </message>
    <message>
        <source>Door&apos;s key</source>
        <translation>Türschlüssel</translation>
    </message>
    <message>
        <source>The item that must be held to open it.</source>
        <translation>Der Gegenstand, den man zum Öffnen halten muss.</translation>
    </message>
    <message>
        <source>Its mass, its surface, its charges and the fields that move it.</source>
        <translation>Seine Masse, seine Oberfläche, seine Ladungen und die Felder, die es bewegen.</translation>
    </message>
    <message>
        <source>Where the sound comes from.</source>
        <translation>Woher der Klang kommt.</translation>
    </message>
    <message>
        <source>Sound type</source>
        <translation>Klingt wie</translation>
    </message>
    <message>
        <source>What a visitor hears.</source>
        <translation>Was ein Besucher hört.</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>Eine Glocke</translation>
    </message>
    <message>
        <source>A hum</source>
        <translation>Ein Summen</translation>
    </message>
    <message>
        <source>Birdsong</source>
        <translation>Vogelgesang</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Eine Aufnahme</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>The imported sound.</source>
        <translation>Der importierte Klang.</translation>
    </message>
    <message>
        <source>Loudness</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>1 is as loud as someone running.</source>
        <translation>1 ist so laut wie jemand, der rennt.</translation>
    </message>
    <message>
        <source>Sound length</source>
        <translation>Klangdauer</translation>
    </message>
    <message>
        <source>The length of each sound.</source>
        <translation>Die Länge jedes Klangs.</translation>
    </message>
    <message>
        <source>Pause length</source>
        <translation>Pausendauer</translation>
    </message>
    <message>
        <source>The silence before each sound. With 0 it plays continuously.</source>
        <translation>Die Stille vor jedem Klang. Bei 0 hört er nie auf.</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>The parent species, from which it inherits every value that it does not set. Feelings toward the parent apply to this species too.</source>
        <translation>Gibt ihr jeden Wert, den sie nicht selbst setzt. Gefühle für jene Art gelten auch dieser.</translation>
    </message>
    <message>
        <source>The species that it flocks with, and inherits every value from that it does not set.</source>
        <translation>Gibt ihm jeden Wert, den er nicht selbst setzt, und seinen Schwarm.</translation>
    </message>
    <message>
        <source>The start position.</source>
        <translation>Wo er startet.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>The number that ends its id: 7 for crowd/7.</source>
        <translation>Die Zahl am Ende seiner ID: 7 für crowd/7.</translation>
    </message>
    <message>
        <source>The start position, in place of the scattered one.</source>
        <translation>Wo er startet, anstelle seines zufälligen Platzes.</translation>
    </message>
    <message>
        <source>The species of its members.</source>
        <translation>Was ihre Mitglieder sind.</translation>
    </message>
    <message>
        <source>The middle of its area.</source>
        <translation>Die Mitte ihrer Fläche.</translation>
    </message>
    <message>
        <source>The shape of its area. A painted population has one member at each of its spawn points.</source>
        <translation>Ihrer Fläche. Eine gemalte hat auf jedem ihrer Plätze ein Mitglied.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
    <message>
        <source>The width and depth of its area.</source>
        <translation>Breite und Tiefe ihrer Fläche.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The number of members, including erased ones.</source>
        <translation>Wie viele Mitglieder sie hat, die ausradierten eingeschlossen.</translation>
    </message>
    <message>
        <source>Members per square metre, in place of a count.</source>
        <translation>Mitglieder pro Quadratmeter, anstelle einer Anzahl.</translation>
    </message>
    <message>
        <source>A different seed scatters the same members to different positions.</source>
        <translation>Ein anderer Seed verteilt dieselben Mitglieder auf andere Plätze.</translation>
    </message>
    <message>
        <source>Spawn points</source>
        <translation>Startpunkte</translation>
    </message>
    <message>
        <source>The members&apos; start positions in order, relative to the population&apos;s position and heading.</source>
        <translation>Wo ihre Mitglieder stehen, der Reihe nach, von ihrer Position und Richtung aus.</translation>
    </message>
    <message>
        <source>Erased</source>
        <translation>Ausradiert</translation>
    </message>
    <message>
        <source>The numbers of erased members. The other members keep their numbers.</source>
        <translation>Die Nummern der weggelassenen Mitglieder. Die anderen behalten ihre.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Überschreibungen</translation>
    </message>
    <message>
        <source>Overrides for single members. They are kept when the area or the count changes.</source>
        <translation>Änderungen an einzelnen Mitgliedern, die Änderungen an Fläche und Anzahl überdauern.</translation>
    </message>
    <message>
        <source>world</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>Requisit</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>emitter</source>
        <translation>Klangquelle</translation>
    </message>
    <message>
        <source>Sound emitters</source>
        <translation>Klangquellen</translation>
    </message>
    <message>
        <source>mind</source>
        <translation>Denkweise</translation>
    </message>
    <message>
        <source>species</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>Populationen</translation>
    </message>
    <message>
        <source>inhabitant</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>Inhabitants</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>{} extends {}</source>
        <translation>{} erweitert {}</translation>
    </message>
    <message>
        <source>{}, and no species may extend itself</source>
        <translation>{}, und keine Art darf sich selbst erweitern</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>What the visitor did.</source>
        <translation>Was der Besucher getan hat.</translation>
    </message>
    <message>
        <source>a bump</source>
        <translation>Anrempeln</translation>
    </message>
    <message>
        <source>blocking its way</source>
        <translation>Versperren des Wegs</translation>
    </message>
    <message>
        <source>tailing it</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>quiet company</source>
        <translation>stille Gesellschaft</translation>
    </message>
    <message>
        <source>a greeting</source>
        <translation>Gruß</translation>
    </message>
    <message>
        <source>When it began, on the memory&apos;s clock.</source>
        <translation>Wann es begann, nach der Uhr des Gedächtnisses.</translation>
    </message>
    <message>
        <source>When it ended.</source>
        <translation>Wann es endete.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>What it added to the feeling.</source>
        <translation>Was es zum Gefühl hinzugefügt hat.</translation>
    </message>
    <message>
        <source>Inhabitant</source>
        <translation>Bewohner</translation>
    </message>
    <message>
        <source>Who remembers.</source>
        <translation>Wer sich erinnert.</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Who is remembered.</source>
        <translation>An wen erinnert wird.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>The amount that is currently added to the authored feeling.</source>
        <translation>Was jetzt zum vorgegebenen Gefühl hinzukommt.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>The latest 100 changes, oldest first.</source>
        <translation>Die letzten 100 Änderungen, die älteste zuerst.</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>How long the world has run with this memory, over all runs.</source>
        <translation>Wie lange die Welt mit diesem Gedächtnis gelaufen ist, über alle Läufe.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>One for each inhabitant and visitor that have interacted.</source>
        <translation>Eine für jeden Bewohner und Besucher, die miteinander zu tun hatten.</translation>
    </message>
    <message>
        <source>Letters, digits and underscores. Every mind may use it.</source>
        <translation>Buchstaben, Ziffern und Unterstriche. Jede Denkweise darf sie verwenden.</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>The value at the start. The default is 0.</source>
        <translation>Ohne Angabe 0.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Numbers that each inhabitant keeps for itself.</source>
        <translation>Zahlen, die jeder Bewohner für sich behält.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The type of mind, and its contents.</source>
        <translation>Der Typ der Denkweise und ihre Teile.</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>{} hinzufügen</translation>
    </message>
    <message>
        <source>Import {}</source>
        <translation>{} importieren</translation>
    </message>
    <message>
        <source>Delete {}</source>
        <translation>{} löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete {} object</source>
        <comment>Delete {} objects</comment>
        <translation>
            <numerusform>{} Objekt löschen</numerusform>
            <numerusform>{} Objekte löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the world</source>
        <translation>Welt ändern</translation>
    </message>
    <message>
        <source>Change {}</source>
        <translation>{} ändern</translation>
    </message>
    <message>
        <source>Rename {}</source>
        <translation>{} umbenennen</translation>
    </message>
    <message>
        <source>the id &apos;{}&apos; stands for every visitor; choose another</source>
        <translation>die ID &apos;{}&apos; steht für jeden Besucher; wählen Sie eine andere</translation>
    </message>
    <message>
        <source>the id {} is taken by another {}; choose one that is free</source>
        <translation>die ID {} ist schon vergeben ({}); wählen Sie eine freie</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>the id {} has the form of a population&apos;s member; leave out the &apos;{}&apos;</source>
        <translation>die ID {} hat die Form eines Populationsmitglieds; lassen Sie das &apos;{}&apos; weg</translation>
    </message>
    <message>
        <source>there is no {} {}</source>
        <translation>{} {} gibt es nicht</translation>
    </message>
    <message>
        <source>{}, so this counts only for a visitor of that id</source>
        <translation>{}, daher gilt dies nur für einen Besucher mit dieser ID</translation>
    </message>
    <message>
        <source>Sun&apos;s heading</source>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>Where the sun is: 0 is toward +Z, and 90 toward +X.</source>
        <translation>Wo die Sonne steht: 0 ist Richtung +Z, 90 Richtung +X.</translation>
    </message>
    <message>
        <source>Sun&apos;s elevation</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>The sun&apos;s angle above the horizon.</source>
        <translation>Über dem Horizont.</translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation>Sonnenlicht</translation>
    </message>
    <message>
        <source>The colour of a white surface in sunlight.</source>
        <translation>Wie Weiß in der Sonne aussieht.</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>The colour of a white surface in shadow.</source>
        <translation>Wie Weiß im Schatten aussieht.</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>Zenit</translation>
    </message>
    <message>
        <source>The sky&apos;s colour overhead.</source>
        <translation>Die Farbe des Himmels ganz oben.</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>Dunst</translation>
    </message>
    <message>
        <source>The colour of the horizon, which distant objects fade into.</source>
        <translation>Die Farbe des Horizonts, in der Fernes verblasst.</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>The distance at which objects are half faded into the haze.</source>
        <translation>In dieser Entfernung verschwinden Dinge halb im Dunst.</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Cloud cover, from none to heavy.</source>
        <translation>Von keinen bis zu vielen.</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Umland</translation>
    </message>
    <message>
        <source>The colour of the land and the hills beyond the ground.</source>
        <translation>Die Farbe des Landes und der Hügel jenseits des Bodens.</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>Body type</source>
        <translation>Gestalt</translation>
    </message>
    <message>
        <source>The stock body. By default a walker is a humanoid, a flier a bird and a swimmer a fish.</source>
        <translation>Sein Standardkörper. Ohne Angabe ist humanoid, wer geht, ein Vogel, wer fliegt, und ein Fisch, wer schwimmt.</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>Humanoid</translation>
    </message>
    <message>
        <source>Quadruped</source>
        <translation>Vierbeiner</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Vogel</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>An imported body in place of the stock one. Only the height gene affects it. A model plays only its own animations.</source>
        <translation>Ein importierter Körper anstelle des Standardkörpers. Von den Genen wirkt nur die Höhe. Ein Modell hat nur seine eigenen Bewegungen.</translation>
    </message>
    <message>
        <source>Default expression</source>
        <translation>Ruhemiene</translation>
    </message>
    <message>
        <source>Its facial expression while no feeling is active.</source>
        <translation>Seine Miene, solange ihn kein Gefühl bewegt.</translation>
    </message>
    <message>
        <source>Stock dance</source>
        <translation>Standardtanz</translation>
    </message>
    <message>
        <source>What it performs when its routine or role names no clip.</source>
        <translation>Was er aufführt, wenn Routine oder Rolle keinen Clip nennen.</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Wiegen</translation>
    </message>
    <message>
        <source>Jig</source>
        <translation>Jig</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for standing.</source>
        <translation>Der Clip eines Humanoiden zum Stehen.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for turning on the spot.</source>
        <translation>Der Clip eines Humanoiden zum Drehen auf der Stelle.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for waving.</source>
        <translation>Der Clip eines Humanoiden zum Winken.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for bowing.</source>
        <translation>Der Clip eines Humanoiden zum Verbeugen.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for clapping.</source>
        <translation>Der Clip eines Humanoiden zum Klatschen.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for nodding.</source>
        <translation>Der Clip eines Humanoiden zum Nicken.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s clip for pointing.</source>
        <translation>Der Clip eines Humanoiden zum Zeigen.</translation>
    </message>
    <message>
        <source>Footstep</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Plays at each step, wing beat or stroke.</source>
        <translation>Erklingt bei jedem Schritt, Flügelschlag oder Schwimmzug.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Plays when it speaks or cries out.</source>
        <translation>Erklingt, wenn er spricht oder aufschreit.</translation>
    </message>
    <message>
        <source>Loops while it performs.</source>
        <translation>Läuft in Schleife, während er auftritt.</translation>
    </message>
    <message>
        <source>Movement mode</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Walkers stay on the ground. Fliers and swimmers stay within a height range.</source>
        <translation>Wer geht, bleibt am Boden. Wer fliegt oder schwimmt, bleibt in einem Höhenband.</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Schwimmen</translation>
    </message>
    <message>
        <source>The radius of its collision circle.</source>
        <translation>Der feste Kreis, den er einnimmt.</translation>
    </message>
    <message>
        <source>From the ground to the top of its head.</source>
        <translation>Vom Boden bis zum Scheitel.</translation>
    </message>
    <message>
        <source>Minimum height</source>
        <translation>Mindesthöhe</translation>
    </message>
    <message>
        <source>The bottom of its height range.</source>
        <translation>Die Untergrenze seines Höhenbands.</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Maximalhöhe</translation>
    </message>
    <message>
        <source>The top of its height range.</source>
        <translation>Die Obergrenze seines Höhenbands.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>The maximum movement speed.</source>
        <translation>Schneller wird er nie.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>How quickly it speeds up, brakes and swerves.</source>
        <translation>Wie schnell er beschleunigt, bremst und ausweicht.</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>The maximum turning speed.</source>
        <translation>Schneller dreht er sich nie.</translation>
    </message>
    <message>
        <source>Turn acceleration</source>
        <translation>Drehbeschl.</translation>
    </message>
    <message>
        <source>How quickly it starts and stops turning.</source>
        <translation>Wie schnell er eine Drehung beginnt und beendet.</translation>
    </message>
    <message>
        <source>Side-step</source>
        <translation>Seitschritt</translation>
    </message>
    <message>
        <source>The fraction of its top speed at which it can step sideways or back.</source>
        <translation>Der Anteil seines Höchsttempos, mit dem er seitwärts oder rückwärts gehen kann.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The distance from a destination at which it counts as arrived.</source>
        <translation>So nah an einem Ziel ist er angekommen.</translation>
    </message>
    <message>
        <source>How far it sees, centre to centre. 0 is blind.</source>
        <translation>Wie weit er sieht, von Mitte zu Mitte. 0 ist blind.</translation>
    </message>
    <message>
        <source>How far to each side of its gaze it sees.</source>
        <translation>Wie weit er zu jeder Seite seines Blicks sieht.</translation>
    </message>
    <message>
        <source>A sound fades to nothing at this distance. 0 is deaf.</source>
        <translation>In dieser Entfernung verklingt ein Geräusch ganz. 0 ist taub.</translation>
    </message>
    <message>
        <source>Loud threshold</source>
        <translation>Laut ab</translation>
    </message>
    <message>
        <source>The intensity at which a sound turns its head, or keeps it fleeing.</source>
        <translation>Die Stärke, ab der ein Geräusch seinen Kopf dreht oder ihn auf der Flucht hält.</translation>
    </message>
    <message>
        <source>Magnetism</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>How near it comes: at 1 it clings, and at 0 it keeps 6 m away.</source>
        <translation>Wie nah er kommt: Bei 1 klammert er, bei 0 hält er 6 m Abstand.</translation>
    </message>
    <message>
        <source>Attention span</source>
        <translation>Ausdauer der Aufmerksamkeit</translation>
    </message>
    <message>
        <source>After attending to one inhabitant for this long, it ignores that one for the same time. 0 means no limit.</source>
        <translation>Nach dieser Zeit bei einem Bewohner ignoriert er ihn ebenso lange. 0 ermüdet nie.</translation>
    </message>
    <message>
        <source>Reacts to</source>
        <translation>Reagiert auf</translation>
    </message>
    <message>
        <source>With several feelings at once: only the strongest, or the sum of all.</source>
        <translation>Bei mehreren Gefühlen zugleich: nur das stärkste oder die Summe aller.</translation>
    </message>
    <message>
        <source>The strongest feeling</source>
        <translation>Das stärkste Gefühl</translation>
    </message>
    <message>
        <source>Everyone together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Gives up after</source>
        <translation>Gibt auf nach</translation>
    </message>
    <message>
        <source>How long it searches for someone it loves after losing track of them. 0 never gives up.</source>
        <translation>Wie lange er einen geliebten Verlorenen sucht. 0 gibt nie auf.</translation>
    </message>
    <message>
        <source>Loses interest after</source>
        <translation>Verliert Interesse nach</translation>
    </message>
    <message>
        <source>How long it stays attracted to someone it likes after they look away.</source>
        <translation>Wie lange eine Zuneigung den Blick des anderen überdauert.</translation>
    </message>
    <message>
        <source>Calms after</source>
        <translation>Ruhig nach</translation>
    </message>
    <message>
        <source>How long it stays scared after the last cause.</source>
        <translation>Wie lange ein Schreck seinen letzten Anlass überdauert.</translation>
    </message>
    <message>
        <source>Herd panics</source>
        <translation>Herdenpanik</translation>
    </message>
    <message>
        <source>When scared, it treats even the footsteps of its own species as pursuit.</source>
        <translation>In Angst hält er selbst die Schritte seiner Artgenossen für Verfolgung.</translation>
    </message>
    <message>
        <source>Adapts</source>
        <translation>Passt sich an</translation>
    </message>
    <message>
        <source>Its feeling toward each visitor changes with how that visitor treats it.</source>
        <translation>Sein Gefühl für jeden Besucher ändert sich damit, wie dieser ihn behandelt.</translation>
    </message>
    <message>
        <source>Bump penalty</source>
        <translation>Anrempeln kostet</translation>
    </message>
    <message>
        <source>How much the feeling drops each time a visitor walks into it.</source>
        <translation>Was ein Besucher verliert, wenn er in ihn hineinläuft, einmal je Kontakt.</translation>
    </message>
    <message>
        <source>Crowding penalty</source>
        <translation>Bedrängen kostet</translation>
    </message>
    <message>
        <source>How fast the feeling drops while a visitor blocks its path or tails it within a metre.</source>
        <translation>Was ein Besucher verliert, wenn er den Weg versperrt oder näher als einen Meter folgt.</translation>
    </message>
    <message>
        <source>Company bonus</source>
        <translation>Gesellschaft bringt</translation>
    </message>
    <message>
        <source>How fast the feeling recovers while a visitor stands quietly nearby.</source>
        <translation>Was ein Besucher zurückgewinnt, wenn er still in der Nähe steht.</translation>
    </message>
    <message>
        <source>Greeting bonus</source>
        <translation>Ein Gruß bringt</translation>
    </message>
    <message>
        <source>How much the feeling recovers when it sees a visitor wave, bow, clap or nod.</source>
        <translation>Was ein Besucher durch ein gesehenes Winken, Verbeugen, Klatschen oder Nicken zurückgewinnt.</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>Halbwertszeit</translation>
    </message>
    <message>
        <source>The time in which half of a change is forgotten.</source>
        <translation>Die Zeit, in der die Hälfte einer Änderung vergessen ist.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>How much it matches the heading and speed of the flockmates that it senses.</source>
        <translation>Wie sehr er Richtung und Tempo den wahrgenommenen Artgenossen angleicht.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>How much it steers toward its flockmates.</source>
        <translation>Wie sehr es ihn zu ihnen zieht.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How much it keeps apart from its nearest flockmates.</source>
        <translation>Wie sehr er sich von den nächsten fernhält.</translation>
    </message>
    <message>
        <source>Weight when calm</source>
        <translation>Gewicht in Ruhe</translation>
    </message>
    <message>
        <source>The weight of flocking in its motion: 0 ignores the flock, and 1 follows only the flock.</source>
        <translation>Der Anteil des Schwarms an seiner Bewegung: Bei 0 geht er eigene Wege, bei 1 ganz mit den anderen.</translation>
    </message>
    <message>
        <source>Weight when attracted</source>
        <translation>Gewicht bei Anziehung</translation>
    </message>
    <message>
        <source>The weight of flocking in its motion while it is drawn to someone.</source>
        <translation>Der Anteil des Schwarms an seiner Bewegung, während es ihn zu jemandem zieht.</translation>
    </message>
    <message>
        <source>Weight when scared</source>
        <translation>Gewicht in Angst</translation>
    </message>
    <message>
        <source>The weight of flocking in its motion while it flees.</source>
        <translation>Der Anteil des Schwarms an seiner Bewegung, während er flieht.</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Every visitor (avatars), a species, an inhabitant, or one visitor by id.</source>
        <translation>Jeden Besucher (avatars), eine Art, einen Bewohner oder einen Besucher mit seiner ID.</translation>
    </message>
    <message>
        <source>Love and hate start on sight. Like and dislike start when it is looked at.</source>
        <translation>Liebe und Hass beginnen beim Anblick. Zuneigung und Abneigung beginnen, wenn er angeschaut wird.</translation>
    </message>
    <message>
        <source>Love</source>
        <translation>Liebe</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Zuneigung</translation>
    </message>
    <message>
        <source>Indifferent</source>
        <translation>Gleichgültig</translation>
    </message>
    <message>
        <source>Dislike</source>
        <translation>Abneigung</translation>
    </message>
    <message>
        <source>Hate</source>
        <translation>Hass</translation>
    </message>
    <message>
        <source>Magnetism override</source>
        <translation>Eigene Anziehung</translation>
    </message>
    <message>
        <source>Replaces its usual magnetism, for this feeling only.</source>
        <translation>Ersetzt seine übliche Anziehung, nur für dieses Gefühl.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Walk a route</source>
        <translation>Route gehen</translation>
    </message>
    <message>
        <source>Perform a clip</source>
        <translation>Clip aufführen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The waypoints that it visits, in order.</source>
        <translation>Die Orte, zu denen er der Reihe nach geht.</translation>
    </message>
    <message>
        <source>After the last point it starts again from the first.</source>
        <translation>Nach dem letzten Punkt beginnt er wieder beim ersten.</translation>
    </message>
    <message>
        <source>The fraction of its top speed that it uses.</source>
        <translation>Der Anteil seines Höchsttempos, den er nutzt.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How far it wanders from where it started.</source>
        <translation>Wie weit er sich von seinem Start entfernt.</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>between strolls</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>How long it lingers between strolls, on average.</source>
        <translation>Wie lange er im Mittel zwischen zwei Gängen verweilt.</translation>
    </message>
    <message>
        <source>the world&apos;s own settings cannot be removed</source>
        <translation>die Einstellungen der Welt lassen sich nicht entfernen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The time of this keyframe.</source>
        <translation>Wann der Besucher hier ist.</translation>
    </message>
    <message>
        <source>Its position at this time, unless walls or bodies block it.</source>
        <translation>Wo er ist, sofern ihn nicht Mauern oder Körper aufgehalten haben.</translation>
    </message>
    <message>
        <source>The direction that it faces and looks in.</source>
        <translation>Wohin er gewandt ist und schaut.</translation>
    </message>
    <message>
        <source>The gesture that it plays at this time.</source>
        <translation>Er macht sie zu dieser Zeit.</translation>
    </message>
    <message>
        <source>Its expression from this time on.</source>
        <translation>Seine Miene ab dieser Zeit.</translation>
    </message>
    <message>
        <source>The id that feelings and memories refer to it by.</source>
        <translation>Woran Gefühle und Erinnerungen ihn erkennen.</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>It enters at the first keyframe, moves linearly between them, and stays at the last.</source>
        <translation>Er betritt die Welt bei der ersten, bewegt sich gleichmäßig dazwischen und bleibt bei der letzten.</translation>
    </message>
    <message>
        <source>The scripted visitors.</source>
        <translation>Wer kommt.</translation>
    </message>
    <message>
        <source>a force has no {}{}</source>
        <translation>eine Kraft hat kein {}{}</translation>
    </message>
    <message>
        <source>it takes {}</source>
        <translation>sie nimmt {}</translation>
    </message>
    <message>
        <source>this force has &apos;{}&apos; twice</source>
        <translation>diese Kraft hat &apos;{}&apos; zweimal</translation>
    </message>
    <message>
        <source>something is missing after &apos;{}&apos;</source>
        <translation>nach &apos;{}&apos; fehlt etwas</translation>
    </message>
    <message>
        <source>nothing follows &apos;draw&apos;</source>
        <translation>auf &apos;draw&apos; folgt nichts</translation>
    </message>
    <message>
        <source>this force has no &apos;field&apos; indented under it</source>
        <translation>unter dieser Kraft ist kein &apos;field&apos; eingerückt</translation>
    </message>
    <message>
        <source>a force cannot affect {}{}</source>
        <translation>eine Kraft kann nicht auf {} wirken{}</translation>
    </message>
    <message>
        <source>it can affect {}</source>
        <translation>sie kann auf {} wirken</translation>
    </message>
    <message>
        <source>a force cannot affect both &apos;{}&apos; and &apos;{}&apos;; write two</source>
        <translation>eine Kraft kann nicht zugleich auf &apos;{}&apos; und &apos;{}&apos; wirken; schreiben Sie zwei</translation>
    </message>
    <message>
        <source>&apos;{}&apos; needs another object or a surface after &apos;at&apos;</source>
        <translation>&apos;{}&apos; braucht nach &apos;at&apos; ein anderes Objekt oder eine Oberfläche</translation>
    </message>
    <message>
        <source>{} on line {}</source>
        <translation>{} in Zeile {}</translation>
    </message>
    <message>
        <source>a kind is one word</source>
        <translation>eine Sorte ist ein Wort</translation>
    </message>
    <message>
        <source>say which others with &apos;kind&apos;</source>
        <translation>geben Sie mit &apos;kind&apos; an, welche anderen gemeint sind</translation>
    </message>
    <message>
        <source>only objects have a kind, and this place is not an object</source>
        <translation>nur Objekte haben eine Sorte, und dieser Ort ist keines</translation>
    </message>
    <message>
        <source>a range cannot be negative</source>
        <translation>eine Reichweite kann nicht negativ sein</translation>
    </message>
    <message>
        <source>a string is drawn only to one object or one point</source>
        <translation>eine Schnur wird nur zu einem Objekt oder einem Punkt gezeichnet</translation>
    </message>
    <message>
        <source>only an intent can affect posture</source>
        <translation>nur eine Absicht kann auf posture wirken</translation>
    </message>
    <message>
        <source>this is for an axis that &apos;affect&apos; leaves out, so it would do nothing</source>
        <translation>dies gilt für eine Achse, die &apos;affect&apos; auslässt, und bliebe daher wirkungslos</translation>
    </message>
    <message>
        <source>inertia cannot be switched; move it out of the group</source>
        <translation>Trägheit lässt sich nicht schalten; nehmen Sie sie aus der Gruppe</translation>
    </message>
    <message>
        <source>inertia must attract, with a strength from -0.000001 to -1e12</source>
        <translation>Trägheit muss anziehen, mit einer Stärke von -0.000001 bis -1e12</translation>
    </message>
    <message>
        <source>an object has at most {} fields</source>
        <translation>ein Objekt hat höchstens {} Felder</translation>
    </message>
    <message>
        <source>nothing in the world is called {}{}</source>
        <translation>nichts in der Welt heißt {}{}</translation>
    </message>
    <message>
        <source>this needs a target; name one after &apos;at&apos; where it is used</source>
        <translation>dies braucht ein Ziel; nennen Sie bei der Verwendung eines nach &apos;at&apos;</translation>
    </message>
    <message>
        <source>{} does not come to a finite number</source>
        <translation>{} ergibt keine endliche Zahl</translation>
    </message>
    <message>
        <source>write a setting as &apos;name=number&apos;, and a decimal with a point</source>
        <translation>schreiben Sie eine Einstellung als &apos;name=zahl&apos; und Dezimalzahlen mit Punkt</translation>
    </message>
    <message>
        <source>{} is computed, and cannot be set</source>
        <translation>{} wird berechnet und lässt sich nicht setzen</translation>
    </message>
    <message>
        <source>a world has at most {} names of settings</source>
        <translation>eine Welt hat höchstens {} Namen von Einstellungen</translation>
    </message>
    <message>
        <source>a mass must be from 0.000001 to 1e12 kg</source>
        <translation>eine Masse muss zwischen 0.000001 und 1e12 kg liegen</translation>
    </message>
    <message>
        <source>a formula is missing here</source>
        <translation>hier fehlt eine Formel</translation>
    </message>
    <message>
        <source>{} is not an axis; the axes are x, y and z</source>
        <translation>{} ist keine Achse; die Achsen sind x, y und z</translation>
    </message>
    <message>
        <source>an axis has two formulas; write a decimal with a point</source>
        <translation>eine Achse hat zwei Formeln; schreiben Sie Dezimalzahlen mit Punkt</translation>
    </message>
    <message>
        <source>no field reads {}</source>
        <translation>kein Feld liest {}</translation>
    </message>
    <message>
        <source>nothing sets {}</source>
        <translation>nichts setzt {}</translation>
    </message>
    <message>
        <source>nothing has a charge of the kind {}</source>
        <translation>nichts hat eine Ladung der Sorte {}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; belongs after a group</source>
        <translation>&apos;{}&apos; gehört hinter eine Gruppe</translation>
    </message>
    <message>
        <source>&apos;{}&apos; belongs under a group</source>
        <translation>&apos;{}&apos; gehört unter eine Gruppe</translation>
    </message>
    <message>
        <source>{} does not begin a statement{}</source>
        <translation>mit {} beginnt keine Anweisung{}</translation>
    </message>
    <message>
        <source>besides &apos;name=number&apos; there are {}</source>
        <translation>außer &apos;name=zahl&apos; gibt es {}</translation>
    </message>
    <message>
        <source>write a charge as &apos;charge kind=number&apos;</source>
        <translation>schreiben Sie eine Ladung als &apos;charge sorte=zahl&apos;</translation>
    </message>
    <message>
        <source>write a charge as &apos;kind=number&apos;</source>
        <translation>schreiben Sie eine Ladung als &apos;sorte=zahl&apos;</translation>
    </message>
    <message>
        <source>a charge cannot be switched; move it out of the group</source>
        <translation>eine Ladung lässt sich nicht schalten; nehmen Sie sie aus der Gruppe</translation>
    </message>
    <message>
        <source>nothing is defined as {}{}</source>
        <translation>nichts ist als {} definiert{}</translation>
    </message>
    <message>
        <source>there are {}</source>
        <translation>es gibt {}</translation>
    </message>
    <message>
        <source>{} leads to too many others; does it use itself?</source>
        <translation>{} führt zu zu vielen anderen; verwendet es sich selbst?</translation>
    </message>
    <message>
        <source>a target is one object or one point</source>
        <translation>ein Ziel ist ein Objekt oder ein Punkt</translation>
    </message>
    <message>
        <source>after the name come &apos;at&apos; and a target, or settings such as &apos;length=3&apos;</source>
        <translation>nach dem Namen folgen &apos;at&apos; und ein Ziel oder Einstellungen wie &apos;length=3&apos;</translation>
    </message>
    <message>
        <source>in {}, {}</source>
        <translation>in {}: {}</translation>
    </message>
    <message>
        <source>an object has at most {} groups</source>
        <translation>ein Objekt hat höchstens {} Gruppen</translation>
    </message>
    <message>
        <source>lines nest at most {} deep</source>
        <translation>Zeilen lassen sich höchstens {}-fach verschachteln</translation>
    </message>
    <message>
        <source>nothing belongs under {}; indent this line less</source>
        <translation>unter {} gehört nichts; rücken Sie diese Zeile weniger ein</translation>
    </message>
    <message>
        <source>write a point as (x, y, z)</source>
        <translation>schreiben Sie einen Punkt als (x, y, z)</translation>
    </message>
    <message>
        <source>a place is missing after &apos;at&apos;</source>
        <translation>nach &apos;at&apos; fehlt ein Ort</translation>
    </message>
    <message>
        <source>the target must be an object, since its surface is asked for</source>
        <translation>das Ziel muss ein Objekt sein, da nach seiner Oberfläche gefragt wird</translation>
    </message>
    <message>
        <source>a plane has one axis, as in &apos;{}.y=0&apos;</source>
        <translation>eine Ebene hat eine Achse, wie in &apos;{}.y=0&apos;</translation>
    </message>
    <message>
        <source>a definition&apos;s name is one word</source>
        <translation>der Name einer Definition ist ein Wort</translation>
    </message>
    <message>
        <source>&apos;{}&apos; belongs to an object; indent it under that one&apos;s name</source>
        <translation>&apos;{}&apos; gehört zu einem Objekt; rücken Sie es unter dessen Namen ein</translation>
    </message>
    <message>
        <source>fields cannot move {}, so it may have only settings and charges</source>
        <translation>Felder können {} nicht bewegen, daher darf es nur Einstellungen und Ladungen haben</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>A formula, such as distance(avatars). A condition counts as 1 or 0.</source>
        <translation>Eine Formel, etwa distance(avatars). Eine Bedingung zählt als 1 oder 0.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Points that map an input value to a degree from 0 to 1, joined by lines. The curve is flat beyond its ends.</source>
        <translation>Punkte aus einem Wert und seinem Grad von 0 bis 1, durch Linien verbunden. Jenseits davon verläuft sie waagerecht.</translation>
    </message>
    <message>
        <source>Memberships</source>
        <translation>Zugehörigkeiten</translation>
    </message>
    <message>
        <source>The state&apos;s degree is the minimum of these. With no memberships, it gets the degree that the other states leave.</source>
        <translation>Sein Grad ist der kleinste davon. Ohne Angabe das, was die anderen Zustände übrig lassen.</translation>
    </message>
    <message>
        <source>The steps that it repeats while its degree is above 0.</source>
        <translation>Was er immer wieder tut, solange sein Grad über 0 liegt.</translation>
    </message>
    <message>
        <source>Rise time</source>
        <translation>Steigt in</translation>
    </message>
    <message>
        <source>The minimum time for a degree to rise from 0 to 1.</source>
        <translation>Die kürzeste Zeit, die ein Grad von 0 bis 1 braucht.</translation>
    </message>
    <message>
        <source>Fall time</source>
        <translation>Fällt in</translation>
    </message>
    <message>
        <source>The minimum time for a degree to fall from 1 to 0.</source>
        <translation>Die kürzeste Zeit, die er zurück braucht.</translation>
    </message>
    <message>
        <source>Each state is active to a degree from 0 to 1.</source>
        <translation>Jeder gilt zu einem gewissen Grad.</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>a curve&apos;s degrees must be from 0 to 1</source>
        <translation>die Grade einer Kurve müssen zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>it is unreachable, since a curve never rises above 0</source>
        <translation>er ist unerreichbar, da eine Kurve nie über 0 steigt</translation>
    </message>
    <message>
        <source>it has no states yet</source>
        <translation>sie hat noch keine Zustände</translation>
    </message>
    <message>
        <source>{:.0f}% {} by {}</source>
        <translation>{:.0Lf} % {} wegen {}</translation>
    </message>
    <message>
        <source>has not begun.</source>
        <translation>hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>is {}. The strongest is {}, {}.</source>
        <translation>steht bei {}. Am stärksten ist {}, {}.</translation>
    </message>
    <message>
        <source>to {} when {}</source>
        <translation>zu {}, wenn {}</translation>
    </message>
    <message>
        <source>has been in {} for {:.1f} s, {}. {}</source>
        <translation>ist seit {1:.1Lf} s in {0}, {2}. {3}</translation>
    </message>
    <message>
        <source>No transition leaves it.</source>
        <translation>Kein Übergang führt hinaus.</translation>
    </message>
    <message>
        <source>It goes {}.</source>
        <translation>Sie wechselt {}.</translation>
    </message>
    <message>
        <source>Parent state</source>
        <translation>Oberzustand</translation>
    </message>
    <message>
        <source>The state that contains this one. Its transitions apply to this state too.</source>
        <translation>Sein Elternzustand, dessen Übergänge auch ihn verlassen.</translation>
    </message>
    <message>
        <source>Initial state</source>
        <translation>Startzustand</translation>
    </message>
    <message>
        <source>The machine, or the parent state, starts in this state. If none is marked, it starts in the first.</source>
        <translation>Der Automat oder sein Elternzustand beginnt darin. Ist keiner markiert, gilt der erste.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>When re-entered, the state resumes in the substate that was last active.</source>
        <translation>Bei der Rückkehr geht es in dem Unterzustand weiter, der verlassen wurde.</translation>
    </message>
    <message>
        <source>Final state</source>
        <translation>Endzustand</translation>
    </message>
    <message>
        <source>When its steps are done, the parent state or the machine is done too.</source>
        <translation>Sind seine Schritte erledigt, ist es auch sein Elternzustand oder der Automat.</translation>
    </message>
    <message>
        <source>Its position in the state graph.</source>
        <translation>Wo der Editor ihn zeigt.</translation>
    </message>
    <message>
        <source>The steps that run each time the state is entered. A parent&apos;s steps run alongside its substate&apos;s.</source>
        <translation>Was er bei jedem Eintritt tut. Die eines Elternzustands laufen neben denen des Unterzustands.</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a state</comment>
        <translation>Von</translation>
    </message>
    <message>
        <source>The state that it leaves.</source>
        <translation>Der Zustand, den er verlässt.</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a state</comment>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The state that it enters.</source>
        <translation>Der Zustand, in den er führt.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>The condition for the transition. By default it fires when the state&apos;s steps are done.</source>
        <translation>Eine Bedingung. Ohne Angabe, wenn die Schritte des Zustands erledigt sind.</translation>
    </message>
    <message>
        <source>The states of the machine.</source>
        <translation>Womit er beschäftigt sein kann.</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>At most one fires in a tick. A parent&apos;s come before a substate&apos;s, and then list order decides.</source>
        <translation>Je Tick nimmt er höchstens einen: den eines Elternzustands vor dem eines Unterzustands, dann den ersten.</translation>
    </message>
    <message>
        <source>it is inside itself</source>
        <translation>er liegt in sich selbst</translation>
    </message>
    <message>
        <source>states nest at most {} deep</source>
        <translation>Zustände lassen sich höchstens {}-fach verschachteln</translation>
    </message>
    <message>
        <source>transition from {} to {}</source>
        <translation>Übergang von {} nach {}</translation>
    </message>
    <message>
        <source>it is unreachable; draw a transition to it from a state that can be reached</source>
        <translation>er ist unerreichbar; ziehen Sie von einem erreichbaren Zustand einen Übergang zu ihm</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} nach {}</translation>
    </message>
    <message>
        <source>the loop from {} takes no time; give a transition a condition, or a state a step such as a wait</source>
        <translation>die Schleife von {} braucht keine Zeit; geben Sie einem Übergang eine Bedingung oder einem Zustand einen Schritt wie Warten</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>es fehlt ein Name</translation>
    </message>
    <message>
        <source>another {} is called {}</source>
        <translation>{} {} gibt es schon</translation>
    </message>
    <message>
        <source>The name that the rest of this mind refers to it by.</source>
        <translation>Wie der Rest dieser Denkweise es nennt.</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>The inputs that this demonstration was recorded with.</source>
        <translation>Die Eingaben, mit denen diese Demo aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Six rows a second: each input, and then the steering ahead and to the left.</source>
        <translation>Sechs Zeilen pro Sekunde: jede Eingabe, dann die Lenkung nach vorn und nach links.</translation>
    </message>
    <message>
        <source>The formulas that are the network&apos;s inputs, such as ahead(avatars).</source>
        <translation>Die Formeln, die seine Eingaben sind, etwa ahead(avatars).</translation>
    </message>
    <message>
        <source>Hidden layer</source>
        <translation>Verborgene Schicht</translation>
    </message>
    <message>
        <source>The units in each layer. With no layers it is a perceptron.</source>
        <translation>Die Einheiten jeder Schicht. Ohne Schichten ist es ein Perzeptron.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How many times training goes through the examples.</source>
        <translation>Wie oft das Training die Beispiele durchgeht.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The size of training&apos;s first steps.</source>
        <translation>Die Größe der ersten Trainingsschritte.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Written by training: for each unit of each layer, its input weights and then its bias.</source>
        <translation>Das Training schreibt sie: für jede Einheit jeder Schicht die ihrer Eingaben und dann ihren Bias.</translation>
    </message>
    <message>
        <source>What was recorded while an inhabitant with this mind was possessed.</source>
        <translation>Was aufgezeichnet wurde, während ein Bewohner mit dieser Denkweise übernommen war.</translation>
    </message>
    <message>
        <source>the network has the wrong shape: it needs 1 to {} inputs, and at most {} hidden layers</source>
        <translation>das Netz hat die falsche Form: Es braucht 1 bis {} Eingaben und höchstens {} verborgene Schichten</translation>
    </message>
    <message>
        <source>it was recorded with other inputs; delete it, or go back to {}</source>
        <translation>sie wurde mit anderen Eingaben aufgezeichnet; löschen Sie sie oder kehren Sie zu {} zurück</translation>
    </message>
    <message>
        <source>it has the wrong shape: its {} numbers are not rows of {}</source>
        <translation>sie hat die falsche Form: Ihre {} Zahlen bilden keine Zeilen zu je {}</translation>
    </message>
    <message>
        <source>input {}</source>
        <translation>Eingabe {}</translation>
    </message>
    <message>
        <source>demonstration {}</source>
        <translation>Demo {}</translation>
    </message>
    <message>
        <source>it is untrained; possess an inhabitant that has it, demonstrate the behaviour, and press Train</source>
        <translation>sie ist untrainiert; übernehmen Sie einen Bewohner, der sie hat, machen Sie es ihm vor und drücken Sie „Trainieren“</translation>
    </message>
    <message>
        <source>the network has the wrong shape: a {} network needs {} weights, and it has {}; train it again</source>
        <translation>das Netz hat die falsche Form: Ein {}-Netz braucht {} Gewichte, es hat aber {}; trainieren Sie es erneut</translation>
    </message>
    <message>
        <source>has no weights that fit it, so it stands still.</source>
        <translation>hat keine passenden Gewichte, daher steht er still.</translation>
    </message>
    <message>
        <source>turns {} into {} and {}.</source>
        <translation>macht aus {0} dies: {1} und {2}.</translation>
    </message>
    <message>
        <source>{:.0f}% of its top speed back</source>
        <translation>{:.0Lf} % des Höchsttempos rückwärts</translation>
    </message>
    <message>
        <source>{:.0f}% of its top speed ahead</source>
        <translation>{:.0Lf} % des Höchsttempos vorwärts</translation>
    </message>
    <message>
        <source>{:.0f}% to the right</source>
        <translation>{:.0Lf} % nach rechts</translation>
    </message>
    <message>
        <source>{:.0f}% to the left</source>
        <translation>{:.0Lf} % nach links</translation>
    </message>
    <message>
        <source>its search reached the limit of {} nodes; raise the node limit</source>
        <translation>die Suche hat das Limit von {} Knoten erreicht; erhöhen Sie das Knotenlimit</translation>
    </message>
    <message>
        <source>in every order, some action undoes what {} needs</source>
        <translation>in jeder Reihenfolge macht eine Aktion zunichte, was {} braucht</translation>
    </message>
    <message>
        <source>has no goal that is unmet.</source>
        <translation>hat kein unerfülltes Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>is planning for {1}, with {0} search node so far.</source>
        <comment>is planning for {1}, with {0} search nodes so far.</comment>
        <translation>
            <numerusform>plant für {1}, mit bisher {0} Suchknoten.</numerusform>
            <numerusform>plant für {1}, mit bisher {0} Suchknoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>has no plan for {}: {}.</source>
        <translation>hat keinen Plan für {}: {}.</translation>
    </message>
    <message>
        <source>has carried out its plan for {}.</source>
        <translation>hat den Plan für {} ausgeführt.</translation>
    </message>
    <message>
        <source>follows plan {}, for {} at a cost of {:.3g}: {}. It is {}.</source>
        <translation>folgt Plan {} für {} mit Kosten von {:.3Lg}: {}. Sie ist {}.</translation>
    </message>
    <message>
        <source>{} and then {}</source>
        <translation>{} und dann {}</translation>
    </message>
    <message>
        <source>about to go on</source>
        <translation>im Begriff fortzufahren</translation>
    </message>
    <message>
        <source>a planner has at most {0} facts and {0} actions</source>
        <translation>ein Planer hat höchstens {0} Fakten und {0} Aktionen</translation>
    </message>
    <message>
        <source>True when</source>
        <translation>Wahr, wenn</translation>
    </message>
    <message>
        <source>The condition that sets this fact. Without one, the fact starts false and only actions change it.</source>
        <translation>Eine Bedingung. Ohne Angabe wird er gemerkt: Er beginnt als falsch, und Aktionen ändern ihn.</translation>
    </message>
    <message>
        <source>Preconditions</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Facts separated by commas, such as: has_key, not door_open.</source>
        <translation>Fakten, durch Kommas getrennt, etwa: has_key, not door_open.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Bewirkt</translation>
    </message>
    <message>
        <source>The facts that the action makes true or false, written like the preconditions.</source>
        <translation>Ihre Wirkungen, ebenso geschrieben.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>A number, or a formula that is evaluated during planning.</source>
        <translation>Eine Zahl oder eine Formel, die beim Planen berechnet wird.</translation>
    </message>
    <message>
        <source>The steps that carry out the action. If one fails, it plans without this action for 3 s.</source>
        <translation>Wie sie ausgeführt wird. Scheitert einer, plant er 3 s lang ohne diese Aktion.</translation>
    </message>
    <message>
        <source>Goal state</source>
        <translation>Zielzustand</translation>
    </message>
    <message>
        <source>Facts separated by commas, such as: delivered, not door_open.</source>
        <translation>Fakten, durch Kommas getrennt, etwa: delivered, not door_open.</translation>
    </message>
    <message>
        <source>The condition under which the goal applies. By default it always applies.</source>
        <translation>Eine Bedingung. Ohne Angabe immer.</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>If on, the mind ends once every goal is met, and fails if there is no plan. If off, it waits.</source>
        <translation>Er ist fertig, sobald kein Ziel unerfüllt ist, und scheitert, wenn es keinen Plan gibt. Sonst wartet er.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The number of search nodes that it expands in one tick.</source>
        <translation>Wie viele Suchknoten er in einem Tick expandiert.</translation>
    </message>
    <message>
        <source>Node limit</source>
        <translation>Knotenlimit</translation>
    </message>
    <message>
        <source>The maximum number of search nodes. Each takes 24 bytes for each inhabitant.</source>
        <translation>Die Höchstzahl der Suchknoten. Jeder braucht 24 Byte pro Bewohner.</translation>
    </message>
    <message>
        <source>The true-or-false facts that the planner reasons about.</source>
        <translation>Was wahr oder falsch sein kann.</translation>
    </message>
    <message>
        <source>The actions that plans are built from.</source>
        <translation>Woraus Pläne bestehen.</translation>
    </message>
    <message>
        <source>It pursues the first that applies and is unmet.</source>
        <translation>Er verfolgt das erste, das zutrifft und unerfüllt ist.</translation>
    </message>
    <message>
        <source>fact</source>
        <translation>Fakt</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>a cost may not be below 0</source>
        <translation>Kosten dürfen nicht unter 0 liegen</translation>
    </message>
    <message>
        <source>it is impossible: {}</source>
        <translation>es ist unmöglich: {}</translation>
    </message>
    <message>
        <source>it has no goals yet</source>
        <translation>sie hat noch keine Ziele</translation>
    </message>
    <message>
        <source>it is impossible for {} to be both true and false</source>
        <translation>{} kann nicht zugleich wahr und falsch sein</translation>
    </message>
    <message>
        <source>{}, and {}</source>
        <translation>{}, und {}</translation>
    </message>
    <message>
        <source>no action makes {}</source>
        <translation>keine Aktion bewirkt {}</translation>
    </message>
    <message>
        <source>{} has just failed</source>
        <translation>{} ist eben gescheitert</translation>
    </message>
    <message>
        <source>that is a circular dependency</source>
        <translation>das dreht sich im Kreis</translation>
    </message>
    <message>
        <source>{} takes an action such as {}, which needs {}</source>
        <translation>{} erfordert eine Aktion wie {}, die {} braucht</translation>
    </message>
    <message>
        <source>{} takes {}, which needs {}</source>
        <translation>{} erfordert {}, was {} braucht</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Steps in order, with loops and branches.</source>
        <translation>Schritte der Reihe nach, mit Schleifen und Verzweigungen.</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>Zustandsautomat</translation>
    </message>
    <message>
        <source>It is in one state at a time, and in that state&apos;s parents.</source>
        <translation>Er ist jeweils in einem Zustand und in allen, die diesen enthalten.</translation>
    </message>
    <message>
        <source>Fuzzy states</source>
        <translation>Unscharfe Zustände</translation>
    </message>
    <message>
        <source>Every state is active to some degree, and their motion is blended.</source>
        <translation>Er ist zu einem gewissen Grad in jedem Zustand und mischt deren Bewegung.</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>It finds the cheapest actions that reach a goal.</source>
        <translation>Er findet die günstigsten Aktionen, die ein Ziel erreichen.</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>Neuronales Netz</translation>
    </message>
    <message>
        <source>It learns to steer from your demonstrations.</source>
        <translation>Er steuert, wie es ihm vorgemacht wurde.</translation>
    </message>
    <message>
        <source>After the last step it starts again from the first.</source>
        <translation>Nach dem letzten Schritt beginnt er wieder beim ersten.</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <translation>Was er der Reihe nach tut.</translation>
    </message>
    <message>
        <source>it repeats, and this loop takes no time; add a step such as a wait</source>
        <translation>sie wiederholt sich, und diese Schleife braucht keine Zeit; fügen Sie einen Schritt wie Warten hinzu</translation>
    </message>
    <message>
        <source>is {}.</source>
        <translation>ist {}.</translation>
    </message>
    <message>
        <source>step {}</source>
        <translation>Schritt {}</translation>
    </message>
    <message>
        <source>{}, step {}</source>
        <translation>{}, Schritt {}</translation>
    </message>
    <message>
        <source>this &apos;end&apos; has no &apos;if&apos; or &apos;repeat&apos; to close</source>
        <translation>dieses &apos;end&apos; hat kein &apos;if&apos; oder &apos;repeat&apos; zu schließen</translation>
    </message>
    <message>
        <source>this &apos;else&apos; follows no &apos;if&apos;</source>
        <translation>dieses &apos;else&apos; folgt auf kein &apos;if&apos;</translation>
    </message>
    <message>
        <source>loops nest at most {} deep</source>
        <translation>Schleifen lassen sich höchstens {}-fach verschachteln</translation>
    </message>
    <message>
        <source>this loop takes no time, so it goes round once in each tick; add a step such as a wait</source>
        <translation>diese Schleife braucht keine Zeit und läuft daher einmal je Tick; fügen Sie einen Schritt wie Warten hinzu</translation>
    </message>
    <message>
        <source>with no steps</source>
        <translation>ohne Schritte</translation>
    </message>
    <message>
        <source>with its steps done</source>
        <translation>mit den Schritten fertig</translation>
    </message>
    <message>
        <source>at step {} of {}: {}</source>
        <translation>bei Schritt {} von {}: {}</translation>
    </message>
    <message>
        <source>at step {} of {}</source>
        <translation>bei Schritt {} von {}</translation>
    </message>
    <message>
        <source>the demonstration {} cannot be used: {}</source>
        <translation>die Demo {} ist nicht verwendbar: {}</translation>
    </message>
    <message>
        <source>training needs at least {} examples, and there are {}; possess an inhabitant that has this mind, and steer it for 5 s or more</source>
        <translation>das Training braucht mindestens {} Beispiele, es gibt aber {}; übernehmen Sie einen Bewohner mit dieser Denkweise und steuern Sie ihn mindestens 5 s</translation>
    </message>
    <message>
        <source>The clip that it performs. The default is the stock dance.</source>
        <translation>Was er aufführt. Ohne Angabe der Standardtanz.</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>How many must be looking at it.</source>
        <translation>Wie viele ihn anschauen müssen.</translation>
    </message>
    <message>
        <source>How near an observer must be.</source>
        <translation>Wie nah ein Zuschauer sein muss.</translation>
    </message>
    <message>
        <source>Watch time</source>
        <translation>Zuschaudauer</translation>
    </message>
    <message>
        <source>How long they must look before it begins.</source>
        <translation>Wie lange sie schauen müssen, bevor er beginnt.</translation>
    </message>
    <message>
        <source>Count inhabitants</source>
        <translation>Bewohner zählen</translation>
    </message>
    <message>
        <source>Other inhabitants are observers too, and not only visitors.</source>
        <translation>Auch andere Bewohner sind Zuschauer, nicht nur Besucher.</translation>
    </message>
    <message numerus="yes">
        <source>needs {} observer, but about {} can stand within {:g} m and see it; widen its range, or give it more room</source>
        <comment>needs {} observers, but about {} can stand within {:g} m and see it; widen its range, or give it more room</comment>
        <translation>
            <numerusform>braucht {} Zuschauer, doch nur etwa {} können im Umkreis von {:Lg} m stehen und ihn sehen; vergrößern Sie seine Reichweite oder geben Sie ihm mehr Platz</numerusform>
            <numerusform>braucht {} Zuschauer, doch nur etwa {} können im Umkreis von {:Lg} m stehen und ihn sehen; vergrößern Sie seine Reichweite oder geben Sie ihm mehr Platz</numerusform>
        </translation>
    </message>
    <message>
        <source>It performs for an audience of {}, and needs {}.</source>
        <translation>Er tritt vor einem Publikum von {} auf und braucht {}.</translation>
    </message>
    <message>
        <source>It has its audience, and performs if they look for {:.1f} s more.</source>
        <translation>Er hat sein Publikum und tritt auf, wenn es noch {:.1Lf} s zuschaut.</translation>
    </message>
    <message numerus="yes">
        <source>{} visitor</source>
        <comment>{} visitors</comment>
        <translation>
            <numerusform>{} Besucher</numerusform>
            <numerusform>{} Besucher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} of the {} observers it needs is looking, of {} within {:g} m</source>
        <comment>{} of the {} observers it needs are looking, of {} within {:g} m</comment>
        <translation>
            <numerusform>{} der {} nötigen Zuschauer schaut hin, und {} gibt es im Umkreis von {:Lg} m</numerusform>
            <numerusform>{} der {} nötigen Zuschauer schauen hin, und {} gibt es im Umkreis von {:Lg} m</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends its phrase in {:.1f} s: {}.</source>
        <translation>Er beendet seine Phrase in {:.1Lf} s: {}.</translation>
    </message>
    <message>
        <source>It does not perform: {}.</source>
        <translation>Er tritt nicht auf: {}.</translation>
    </message>
    <message>
        <source>ahead of it</source>
        <translation>vor ihm</translation>
    </message>
    <message>
        <source>behind it</source>
        <translation>hinter ihm</translation>
    </message>
    <message>
        <source>to its left</source>
        <translation>links von ihm</translation>
    </message>
    <message>
        <source>to its right</source>
        <translation>rechts von ihm</translation>
    </message>
    <message>
        <source>It slips away from a visitor who comes this near.</source>
        <translation>Er entwischt einem Besucher, der so nah kommt.</translation>
    </message>
    <message>
        <source>Cornered time</source>
        <translation>In der Enge für</translation>
    </message>
    <message>
        <source>How long it must have no escape route before it performs.</source>
        <translation>Wie lange ihm kein Ausweg bleiben darf, bevor er auftritt.</translation>
    </message>
    <message>
        <source>its widest way out is {:.2f} m, and it is {:g} m wide</source>
        <translation>sein breitester Ausweg misst {:.2Lf} m, und er ist {:Lg} m breit</translation>
    </message>
    <message>
        <source>It performs because it is cornered: {}.</source>
        <translation>Er tritt auf, weil er in die Enge getrieben ist: {}.</translation>
    </message>
    <message>
        <source>It is cornered, and performs in {:.1f} s: {}.</source>
        <translation>Er ist in die Enge getrieben und tritt in {:.1Lf} s auf: {}.</translation>
    </message>
    <message>
        <source>It is about to stop performing</source>
        <translation>Er beendet gleich seinen Auftritt</translation>
    </message>
    <message>
        <source>It does not perform</source>
        <translation>Er tritt nicht auf</translation>
    </message>
    <message>
        <source>{}: nobody is within {:g} m.</source>
        <translation>{}: Niemand ist näher als {:Lg} m.</translation>
    </message>
    <message>
        <source>{}: it is in the open, and can slip away.</source>
        <translation>{}: Er steht im Freien und kann entwischen.</translation>
    </message>
    <message>
        <source>{}: a gap of {:.1f} m is open {}, and it needs only {:g} m.</source>
        <translation>{0}: Eine Lücke von {1:.1Lf} m ist {2} offen, und er braucht nur {3:Lg} m.</translation>
    </message>
    <message>
        <source>Performs once it has an audience.</source>
        <translation>Tritt auf, sobald er ein Publikum hat.</translation>
    </message>
    <message>
        <source>Slips away from visitors, and performs only when cornered.</source>
        <translation>Entwischt Besuchern und tritt nur auf, wenn er in die Enge getrieben ist.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>How long it stands still, on average.</source>
        <translation>Wie lange er im Mittel stillsteht.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Einlage</translation>
    </message>
    <message>
        <source>How long it performs each time.</source>
        <translation>Wie lange er jedes Mal auftritt.</translation>
    </message>
    <message>
        <source>Only when watched</source>
        <translation>Nur mit Zuschauer</translation>
    </message>
    <message>
        <source>After a rest it waits until a visitor within 30 m looks at it.</source>
        <translation>Nach einer Ruhe wartet er, bis ihn ein Besucher im Umkreis von 30 m anschaut.</translation>
    </message>
    <message>
        <source>As a statue it begins with a rest.</source>
        <translation>Als Statue beginnt er mit einer Ruhe.</translation>
    </message>
    <message>
        <source>As a statue it rests for {:.1f} s more.</source>
        <translation>Als Statue ruht er noch {:.1Lf} s.</translation>
    </message>
    <message>
        <source>As a statue it performs for {:.1f} s more.</source>
        <translation>Als Statue tritt er noch {:.1Lf} s auf.</translation>
    </message>
    <message>
        <source>Its rest is over, but no visitor is looking at it.</source>
        <translation>Seine Ruhe ist vorbei, doch kein Besucher schaut ihn an.</translation>
    </message>
    <message>
        <source>As a statue it is about to perform.</source>
        <translation>Als Statue tritt er gleich auf.</translation>
    </message>
    <message>
        <source>As a statue it is about to rest.</source>
        <translation>Als Statue ruht er gleich.</translation>
    </message>
    <message>
        <source>Empty ground</source>
        <translation>Leerer Platz</translation>
    </message>
    <message>
        <source>Sixty metres of paving, and nothing on it.</source>
        <translation>Sechzig Meter Pflaster und nichts darauf.</translation>
    </message>
    <message>
        <source>Market square</source>
        <translation>Marktplatz</translation>
    </message>
    <message>
        <source>A fountain, stalls and houses, with nobody there yet.</source>
        <translation>Ein Brunnen, Stände und Häuser, noch ohne Leute.</translation>
    </message>
    <message>
        <source>Park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>Grass, trees and benches, with a few strollers and their dogs.</source>
        <translation>Gras, Bäume und Bänke, mit ein paar Spaziergängern und ihren Hunden.</translation>
    </message>
    <message>
        <source>One avatar of each VRML form. Their files are in sources/.</source>
        <translation>Ein Avatar jeder VRML-Form. Die Dateien liegen in sources/.</translation>
    </message>
    <message>
        <source>Everything here moves by force fields. Open Window &gt; Forces, select an object, and press Play.</source>
        <translation>Alles bewegt sich durch Kraftfelder. Fenster › Kräfte öffnen, ein Objekt wählen und spielen.</translation>
    </message>
    <message>
        <source>Herds</source>
        <translation>Herden</translation>
    </message>
    <message>
        <source>Nobody here is told to follow or to stampede. A few have feelings, and the rest flock with them.</source>
        <translation>Niemand soll folgen oder durchgehen. Einige haben Gefühle, der Rest geht mit der Herde.</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Das Labyrinth</translation>
    </message>
    <message>
        <source>Press Play, then Esc, and drag a hedge: everyone plans a new path at once.</source>
        <translation>Spielen, Esc drücken und eine Hecke ziehen: Alle planen sofort einen neuen Weg.</translation>
    </message>
    <message>
        <source>Menagerie</source>
        <translation>Menagerie</translation>
    </message>
    <message>
        <source>All four stock bodies, each as a species whose members differ by their genes.</source>
        <translation>Alle vier Standardkörper, jeder als Art, deren Mitglieder sich in den Genen unterscheiden.</translation>
    </message>
    <message>
        <source>Five minds</source>
        <translation>Fünf Denkweisen</translation>
    </message>
    <message>
        <source>Five inhabitants, each with another kind of mind. Select one in play, and open the Minds panel.</source>
        <translation>Fünf Bewohner mit je einer anderen Denkweise. Im Spiel einen wählen und „Denkweisen“ öffnen.</translation>
    </message>
    <message>
        <source>Portraits</source>
        <translation>Porträts</translation>
    </message>
    <message>
        <source>Press Play: the eight moods stand before you, and forty others behind them.</source>
        <translation>Spielen: Die acht Stimmungen stehen vor Ihnen, vierzig weitere Leute dahinter.</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>A stage with four performers, who are waiting for your motion capture.</source>
        <translation>Eine Bühne mit vier Darstellern, die auf Ihr Motion-Capture warten.</translation>
    </message>
    <message>
        <source>The square</source>
        <translation>Der Platz</translation>
    </message>
    <message>
        <source>Press Play and walk straight on: every feeling and every role is within a minute of the gate.</source>
        <translation>Spielen und geradeaus gehen: Jedes Gefühl und jede Rolle liegt keine Minute vom Tor.</translation>
    </message>
    <message>
        <source>; add it to &apos;{}&apos;, or leave &apos;{}&apos; out</source>
        <translation>; fügen Sie es zu &apos;{}&apos; hinzu oder lassen Sie &apos;{}&apos; weg</translation>
    </message>
    <message>
        <source>The default is the stock motion.</source>
        <translation>Ohne Angabe die Standardbewegung.</translation>
    </message>
    <message>
        <source>The default is the stock sound.</source>
        <translation>Ohne Angabe der Standardklang.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung (englisch)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>The language changes when you next start Populace.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Populace.</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>English is the original</source>
        <comment>say here who translated this catalogue</comment>
        <translation>Von einem Sprachmodell übersetzt</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Populace Manual</source>
        <translation>Populace-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The manual is not installed: %1 is missing.</source>
        <translation>Das Handbuch ist nicht installiert: %1 fehlt.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>the menu</comment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>The angle to each side of a visitor&apos;s gaze. The camera&apos;s field of view matches it.</source>
        <translation>Wie weit er zu jeder Seite reicht. Die Kamera zeigt genau das.</translation>
    </message>
    <message>
        <source>the {} text is damaged here; save it again as UTF-8</source>
        <translation>der {}-Text ist hier beschädigt; speichern Sie ihn erneut als UTF-8</translation>
    </message>
    <message>
        <source>this is binary data or a control character, where text was expected</source>
        <translation>hier stehen Binärdaten oder ein Steuerzeichen, wo Text erwartet wurde</translation>
    </message>
    <message>
        <source>this character is not UTF-8; save the file with the UTF-8 encoding</source>
        <translation>dieses Zeichen ist kein UTF-8; speichern Sie die Datei in der Kodierung UTF-8</translation>
    </message>
    <message>
        <source>cannot open it: {}</source>
        <translation>lässt sich nicht öffnen: {}</translation>
    </message>
    <message>
        <source>cannot read it: {}</source>
        <translation>lässt sich nicht lesen: {}</translation>
    </message>
    <message>
        <source>the file is over the limit of {} MB</source>
        <translation>die Datei überschreitet die Grenze von {} MB</translation>
    </message>
    <message>
        <source>cannot save it: {}</source>
        <translation>lässt sich nicht speichern: {}</translation>
    </message>
    <message>
        <source>{} (and {} more like it)</source>
        <translation>{} (und {} weitere dieser Art)</translation>
    </message>
    <message>
        <source>there are no frames; export the motion as AMC again</source>
        <translation>es gibt keine Frames; exportieren Sie die Bewegung erneut als AMC</translation>
    </message>
    <message>
        <source>the last frame is cut short, and was left out</source>
        <translation>der letzte Frame ist abgeschnitten und wurde weggelassen</translation>
    </message>
    <message>
        <source>found {} where the first frame&apos;s number should be; export the motion as AMC again</source>
        <translation>{} steht, wo die Nummer des ersten Frames stehen sollte; exportieren Sie die Bewegung erneut als AMC</translation>
    </message>
    <message>
        <source>this is no usable frame rate; {} was assumed</source>
        <translation>dies ist keine brauchbare Framerate; angenommen wurde {}</translation>
    </message>
    <message>
        <source>frame {} follows frame {}; they play one after the other</source>
        <translation>Frame {} folgt auf Frame {}; sie laufen nacheinander ab</translation>
    </message>
    <message>
        <source>the motion is over the limit of {} frames for {} joints; cut it into shorter clips</source>
        <translation>die Bewegung überschreitet die Grenze von {} Frames bei {} Gelenken; teilen Sie sie in kürzere Clips</translation>
    </message>
    <message>
        <source>this frame has no values for {}, which keeps its pose</source>
        <translation>dieser Frame hat keine Werte für {}; die Pose bleibt erhalten</translation>
    </message>
    <message>
        <source>has no bone {}</source>
        <translation>hat keinen Knochen {}</translation>
    </message>
    <message>
        <source>gives {} {} values, not {}</source>
        <translation>gibt {} {} Werte, nicht {}</translation>
    </message>
    <message>
        <source>{} comes twice in one frame; the later values were used</source>
        <translation>{} kommt in einem Frame zweimal vor; verwendet wurden die späteren Werte</translation>
    </message>
    <message>
        <source>{} is not a usable number; the last value was kept</source>
        <translation>{} ist keine brauchbare Zahl; der letzte Wert wurde beibehalten</translation>
    </message>
    <message>
        <source>the skeleton {} {}; fix this line, or put the motion&apos;s own ASF file beside it under the same name</source>
        <translation>das Skelett {} {}; korrigieren Sie diese Zeile oder legen Sie die ASF-Datei der Bewegung unter demselben Namen daneben</translation>
    </message>
    <message>
        <source>give {} a number under {:g} in size</source>
        <translation>geben Sie {} eine Zahl mit einem Betrag unter {:Lg}</translation>
    </message>
    <message>
        <source>give {} three numbers under {:g} in size</source>
        <translation>geben Sie {} drei Zahlen mit einem Betrag unter {:Lg}</translation>
    </message>
    <message>
        <source>found {}; write tx, ty, tz, rx, ry, rz or l, once each</source>
        <translation>{} gefunden; schreiben Sie tx, ty, tz, rx, ry, rz oder l, jedes einmal</translation>
    </message>
    <message>
        <source>found {}; write an order of the three axes, such as XYZ</source>
        <translation>{} gefunden; schreiben Sie eine Reihenfolge der drei Achsen, etwa XYZ</translation>
    </message>
    <message>
        <source>found {}; write deg or rad</source>
        <translation>{} gefunden; schreiben Sie deg oder rad</translation>
    </message>
    <message>
        <source>found {} outside a bone; write &apos;begin&apos; before it</source>
        <translation>{} steht außerhalb eines Knochens; schreiben Sie &apos;begin&apos; davor</translation>
    </message>
    <message>
        <source>there are no bones; an ASF file lists them under :bonedata, so export the skeleton again</source>
        <translation>es gibt keine Knochen; eine ASF-Datei führt sie unter :bonedata auf, exportieren Sie das Skelett also erneut</translation>
    </message>
    <message>
        <source>the skeleton is over the limit of {} joints and tips; export one figure, without its helper bones</source>
        <translation>das Skelett überschreitet die Grenze von {} Gelenken und Spitzen; exportieren Sie eine Figur, ohne Hilfsknochen</translation>
    </message>
    <message>
        <source>this bone has no name of its own; give it one</source>
        <translation>dieser Knochen hat keinen eigenen Namen; geben Sie ihm einen</translation>
    </message>
    <message>
        <source>there is no bone {}; add it to :bonedata, or fix the name</source>
        <translation>den Knochen {} gibt es nicht; fügen Sie ihn zu :bonedata hinzu oder korrigieren Sie den Namen</translation>
    </message>
    <message>
        <source>{} already has its place in the hierarchy; remove it here</source>
        <translation>{} hat schon seinen Platz in der Hierarchie; entfernen Sie ihn hier</translation>
    </message>
    <message>
        <source>the bone {} does not hang from the root; add it to :hierarchy, or export the file again if it was cut short</source>
        <translation>der Knochen {} hängt nicht an der Wurzel; fügen Sie ihn zu :hierarchy hinzu oder exportieren Sie die Datei erneut, falls sie abgeschnitten ist</translation>
    </message>
    <message>
        <source>an AMC file holds no skeleton; put its ASF file in the same folder</source>
        <translation>eine AMC-Datei enthält kein Skelett; legen Sie ihre ASF-Datei in denselben Ordner</translation>
    </message>
    <message>
        <source>Acclaim motion capture</source>
        <translation>Acclaim-Motion-Capture</translation>
    </message>
    <message>
        <source>Acclaim skeleton</source>
        <translation>Acclaim-Skelett</translation>
    </message>
    <message>
        <source>there is no Frame Time; 30 frames a second was assumed</source>
        <translation>Frame Time fehlt; angenommen wurden 30 Frames pro Sekunde</translation>
    </message>
    <message>
        <source>the Frame Time {} is not a usable number of seconds; 30 frames a second was assumed</source>
        <translation>die Frame Time {} ist keine brauchbare Sekundenzahl; angenommen wurden 30 Frames pro Sekunde</translation>
    </message>
    <message>
        <source>the Frame Time {} was read as seconds for each frame; if it is a frame rate, write {:.6g}</source>
        <translation>die Frame Time {} wurde als Sekunden je Frame gelesen; falls es eine Framerate ist, schreiben Sie {:.6g}</translation>
    </message>
    <message>
        <source>the header says {} frames, but the rows give {}; the rows were used</source>
        <translation>der Kopf nennt {} Frames, die Zeilen ergeben aber {}; verwendet wurden die Zeilen</translation>
    </message>
    <message>
        <source>found {} where a BVH file has HIERARCHY and a ROOT; export the motion as BVH again</source>
        <translation>{} steht, wo eine BVH-Datei HIERARCHY und ein ROOT hat; exportieren Sie die Bewegung erneut als BVH</translation>
    </message>
    <message>
        <source>found {} where ROOT or MOTION should be; look for a &apos;}}&apos; too many above</source>
        <translation>{} steht, wo ROOT oder MOTION stehen sollte; suchen Sie weiter oben ein &apos;}}&apos; zu viel</translation>
    </message>
    <message>
        <source>this joint has {} twice; remove one</source>
        <translation>dieses Gelenk hat {} zweimal; entfernen Sie eines</translation>
    </message>
    <message>
        <source>the joint of line {} is still open at {}; add the missing &apos;}}&apos;, or export the file again if it was cut short</source>
        <translation>das Gelenk aus Zeile {} ist bei {} noch offen; ergänzen Sie das fehlende &apos;}}&apos; oder exportieren Sie die Datei erneut, falls sie abgeschnitten ist</translation>
    </message>
    <message>
        <source>found {}; write OFFSET, CHANNELS, JOINT, End Site or &apos;}}&apos; here</source>
        <translation>{} gefunden; schreiben Sie hier OFFSET, CHANNELS, JOINT, End Site oder &apos;}}&apos;</translation>
    </message>
    <message>
        <source>the skeleton is over the limit of {} joints and End Sites; export one figure, without its helper bones</source>
        <translation>das Skelett überschreitet die Grenze von {} Gelenken und End Sites; exportieren Sie eine Figur, ohne Hilfsknochen</translation>
    </message>
    <message>
        <source>this name is over {} bytes; shorten it</source>
        <translation>dieser Name ist länger als {} Byte; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>found {}; a joint&apos;s name must be followed by &apos;{{&apos;</source>
        <translation>{} gefunden; auf den Namen eines Gelenks muss &apos;{{&apos; folgen</translation>
    </message>
    <message>
        <source>an End Site cannot hold a joint; close it with &apos;}&apos; first</source>
        <translation>eine End Site kann kein Gelenk enthalten; schließen Sie sie zuerst mit &apos;}&apos;</translation>
    </message>
    <message>
        <source>this joint has no OFFSET; 0 0 0 was used</source>
        <translation>dieses Gelenk hat kein OFFSET; verwendet wurde 0 0 0</translation>
    </message>
    <message>
        <source>found {}; give OFFSET three numbers, with spaces between</source>
        <translation>{} gefunden; geben Sie OFFSET drei Zahlen, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>the OFFSET {} is not a usable number; 0 was used</source>
        <translation>das OFFSET {} ist keine brauchbare Zahl; verwendet wurde 0</translation>
    </message>
    <message>
        <source>a joint may have {} channels at most; remove the repeats</source>
        <translation>ein Gelenk darf höchstens {} Kanäle haben; entfernen Sie die Wiederholungen</translation>
    </message>
    <message>
        <source>{} is not a channel; write X, Y or Z and then position, rotation or scale, as in Xrotation</source>
        <translation>{} ist kein Kanal; schreiben Sie X, Y oder Z und dann position, rotation oder scale, wie in Xrotation</translation>
    </message>
    <message>
        <source>CHANNELS says {} but names {}; the names were used</source>
        <translation>CHANNELS nennt die Zahl {}, aber {} Namen; verwendet wurden die Namen</translation>
    </message>
    <message>
        <source>the lines do not make rows of {} values, one for each channel (the first has {}); make the CHANNELS lines match the rows, and put spaces between the values</source>
        <translation>die Zeilen ergeben keine Reihen von {} Werten, einen je Kanal (die erste hat {}); passen Sie die CHANNELS-Zeilen an die Reihen an und trennen Sie die Werte durch Leerzeichen</translation>
    </message>
    <message>
        <source>this row has {} values for {} channels; those from here on were left out</source>
        <translation>diese Zeile hat {} Werte für {} Kanäle; die ab hier wurden weggelassen</translation>
    </message>
    <message>
        <source>{} is not a number; correct it, or remove its row</source>
        <translation>{} ist keine Zahl; korrigieren Sie es oder entfernen Sie die Zeile</translation>
    </message>
    <message>
        <source>{} is not a usable number; the channel keeps its last value</source>
        <translation>{} ist keine brauchbare Zahl; der Kanal behält seinen letzten Wert</translation>
    </message>
    <message>
        <source>this row has only {} of {} values; the pose before it was held</source>
        <translation>diese Zeile hat nur {} von {} Werten; die vorige Pose wurde gehalten</translation>
    </message>
    <message>
        <source>the last row has only {} of {} values; it was left out</source>
        <translation>die letzte Zeile hat nur {} von {} Werten und wurde weggelassen</translation>
    </message>
    <message>
        <source>this row&apos;s scales make the figure too large; export it without scale channels</source>
        <translation>die Skalierungen dieser Zeile machen die Figur zu groß; exportieren Sie ohne Skalierungskanäle</translation>
    </message>
    <message>
        <source>the file has no channels; only its skeleton was read</source>
        <translation>die Datei hat keine Kanäle; gelesen wurde nur ihr Skelett</translation>
    </message>
    <message>
        <source>the file has no frames; only its skeleton was read</source>
        <translation>die Datei hat keine Frames; gelesen wurde nur ihr Skelett</translation>
    </message>
    <message>
        <source>{} frames are over the limit of {} for a skeleton of {} joints; split the clip, or export it at a lower frame rate</source>
        <translation>{} Frames überschreiten die Grenze von {} für ein Skelett mit {} Gelenken; teilen Sie den Clip oder exportieren Sie ihn mit niedrigerer Framerate</translation>
    </message>
    <message>
        <source>the file has no whole frames; only its skeleton was read</source>
        <translation>die Datei hat keine vollständigen Frames; gelesen wurde nur ihr Skelett</translation>
    </message>
    <message>
        <source>this joint has no name; it is now {}</source>
        <translation>dieses Gelenk hat keinen Namen; es heißt jetzt {}</translation>
    </message>
    <message>
        <source>an earlier joint is also named {}; this one is now {}</source>
        <translation>ein früheres Gelenk heißt auch {}; dieses heißt jetzt {}</translation>
    </message>
    <message>
        <source>BVH motion capture</source>
        <translation>BVH-Motion-Capture</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Dateiende</translation>
    </message>
    <message>
        <source>the skeleton has {} joints, and the limit is {}; export only the bones that deform the mesh</source>
        <translation>das Skelett hat {} Gelenke, die Grenze ist {}; exportieren Sie nur die Knochen, die das Mesh verformen</translation>
    </message>
    <message>
        <source>the joint {} is at no finite place within {:g} m; fix its transform, and export the model again</source>
        <translation>das Gelenk {} liegt an keinem endlichen Ort innerhalb von {:Lg} m; korrigieren Sie seine Transformation und exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>the file&apos;s clips are over the limit of {} joints times frames; cut it shorter, or export it alone</source>
        <translation>die Clips der Datei überschreiten die Grenze von {} Gelenken mal Frames; kürzen Sie diesen oder exportieren Sie ihn allein</translation>
    </message>
    <message>
        <source>frame {} puts a joint at no finite place within {:g} m; fix its keys, and export the file again</source>
        <translation>Frame {} setzt ein Gelenk an keinen endlichen Ort innerhalb von {:Lg} m; korrigieren Sie seine Keys und exportieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the animation {} was left out, since {}</source>
        <translation>die Animation {} wurde weggelassen: {}</translation>
    </message>
    <message>
        <source>the model has {} triangles, and the limit is {}; simplify it, or split it into several files</source>
        <translation>das Modell hat {} Dreiecke, die Grenze ist {}; vereinfachen Sie es oder teilen Sie es auf mehrere Dateien auf</translation>
    </message>
    <message>
        <source>the model&apos;s points and lines were left out; only faces are read</source>
        <translation>die Punkte und Linien des Modells wurden weggelassen; gelesen werden nur Flächen</translation>
    </message>
    <message>
        <source>the node {} puts a vertex at no finite place within {:g} m; fix its transform or its mesh, and export the model again</source>
        <translation>der Knoten {} setzt einen Vertex an keinen endlichen Ort innerhalb von {:Lg} m; korrigieren Sie seine Transformation oder sein Mesh und exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>no animation was read, since {}</source>
        <translation>es wurde keine Animation gelesen: {}</translation>
    </message>
    <message>
        <source>the file has no triangles and no motion; export a model with faces, or a skeleton with its animation</source>
        <translation>die Datei hat weder Dreiecke noch Bewegung; exportieren Sie ein Modell mit Flächen oder ein Skelett mit seiner Animation</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF-Modell</translation>
    </message>
    <message>
        <source>VRM avatar</source>
        <translation>VRM-Avatar</translation>
    </message>
    <message>
        <source>VRM animation</source>
        <translation>VRM-Animation</translation>
    </message>
    <message>
        <source>FBX model</source>
        <translation>FBX-Modell</translation>
    </message>
    <message>
        <source>Collada model</source>
        <translation>Collada-Modell</translation>
    </message>
    <message>
        <source>Wavefront OBJ model</source>
        <translation>Wavefront-OBJ-Modell</translation>
    </message>
    <message>
        <source>STL model</source>
        <translation>STL-Modell</translation>
    </message>
    <message>
        <source>PLY model</source>
        <translation>PLY-Modell</translation>
    </message>
    <message>
        <source>the file is empty; export the model again</source>
        <translation>die Datei ist leer; exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>the model cannot be read ({}); export it again</source>
        <translation>das Modell lässt sich nicht lesen ({}); exportieren Sie es erneut</translation>
    </message>
    <message>
        <source>the mesh {} has a coordinate that is not a finite number; delete that vertex and export the model again</source>
        <translation>das Mesh {} hat eine Koordinate, die keine endliche Zahl ist; löschen Sie diesen Vertex und exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>a face of the mesh {} names a vertex that it does not have; export the model again</source>
        <translation>eine Fläche des Meshes {} nennt einen Vertex, den es nicht hat; exportieren Sie das Modell erneut</translation>
    </message>
    <message>
        <source>{} was not found, so colours may be lost; put it beside the model</source>
        <translation>{} wurde nicht gefunden, daher können Farben fehlen; legen Sie die Datei neben das Modell</translation>
    </message>
    <message>
        <source>a checker pattern replaces the texture {}: {}</source>
        <translation>ein Schachbrett ersetzt die Textur {}: {}</translation>
    </message>
    <message>
        <source>it was not found; put it beside the model</source>
        <translation>sie wurde nicht gefunden; legen Sie sie neben das Modell</translation>
    </message>
    <message>
        <source>it is damaged or of an unknown kind; save it as PNG or JPEG</source>
        <translation>sie ist beschädigt oder von unbekannter Art; speichern Sie sie als PNG oder JPEG</translation>
    </message>
    <message>
        <source>the sound lasts over the limit of {} minutes; cut it shorter</source>
        <translation>der Klang dauert länger als die Grenze von {} Minuten; kürzen Sie ihn</translation>
    </message>
    <message>
        <source>samples that are not finite numbers were made silent ({} in all)</source>
        <translation>Samples, die keine endlichen Zahlen sind, wurden stummgeschaltet (insgesamt {})</translation>
    </message>
    <message>
        <source>samples beyond full scale were clipped ({} in all); export the sound at a lower volume</source>
        <translation>übersteuerte Samples wurden begrenzt (insgesamt {}); exportieren Sie den Klang leiser</translation>
    </message>
    <message>
        <source>the file is cut short or damaged before its first sample; copy or export it again</source>
        <translation>die Datei ist vor ihrem ersten Sample abgeschnitten oder beschädigt; kopieren oder exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file holds no samples; export it again</source>
        <translation>die Datei enthält keine Samples; exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is cut short or damaged, and only {:.2f} s could be read; copy or export it again</source>
        <translation>die Datei ist abgeschnitten oder beschädigt, nur {:.2Lf} s ließen sich lesen; kopieren oder exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is empty; copy or export it again</source>
        <translation>die Datei ist leer; kopieren oder exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the file is damaged, or is not a sound ({}); export it again as WAV, Ogg Vorbis or FLAC</source>
        <translation>die Datei ist beschädigt oder kein Klang ({}); exportieren Sie sie erneut als WAV, Ogg Vorbis oder FLAC</translation>
    </message>
    <message>
        <source>the sound has {} samples a second, and the range is {} to {}; export it at 44100</source>
        <translation>der Klang hat {} Samples pro Sekunde, erlaubt sind {} bis {}; exportieren Sie ihn mit 44100</translation>
    </message>
    <message>
        <source>WAV sound</source>
        <translation>WAV-Klang</translation>
    </message>
    <message>
        <source>Ogg sound</source>
        <translation>Ogg-Klang</translation>
    </message>
    <message>
        <source>FLAC sound</source>
        <translation>FLAC-Klang</translation>
    </message>
    <message>
        <source>its idle animation is left out, since {}</source>
        <translation>was es von selbst tut, wird weggelassen: {}</translation>
    </message>
    <message>
        <source>it has no eventIn SFBool of its name</source>
        <translation>es hat kein eventIn SFBool dieses Namens</translation>
    </message>
    <message>
        <source>its event changes nothing that is seen</source>
        <translation>ihr Ereignis ändert nichts Sichtbares</translation>
    </message>
    <message>
        <source>the motion {} is cut off at the limit of {} s</source>
        <translation>die Bewegung {} wird an der Grenze von {} s abgeschnitten</translation>
    </message>
    <message>
        <source>the stock motion {} replaces the gesture {}, since {}</source>
        <translation>die Standardbewegung {} ersetzt die Geste {}: {}</translation>
    </message>
    <message>
        <source>controls that follow the viewer</source>
        <translation>Bedienelemente, die dem Betrachter folgen</translation>
    </message>
    <message>
        <source>the scenery round its H-Anim figure</source>
        <translation>die Kulisse um seine H-Anim-Figur</translation>
    </message>
    <message>
        <source>more than {} variants of one shape</source>
        <translation>mehr als {} Erscheinungen einer Form</translation>
    </message>
    <message>
        <source>a point lies over {:g} m out; fix its coordinates or scales</source>
        <translation>ein Punkt liegt mehr als {:Lg} m entfernt; korrigieren Sie seine Koordinaten oder Skalierungen</translation>
    </message>
    <message>
        <source>Scripts were stopped {} times, which is the limit</source>
        <translation>Scripts wurden {}-mal angehalten, das ist die Grenze</translation>
    </message>
    <message>
        <source>a Script was stopped in it</source>
        <translation>darin wurde ein Script angehalten</translation>
    </message>
    <message>
        <source>its motions take over the limit of {} MB; make them shorter</source>
        <translation>seine Bewegungen überschreiten die Grenze von {} MB; kürzen Sie sie</translation>
    </message>
    <message>
        <source>a node that contains itself is shown only once</source>
        <translation>ein Knoten, der sich selbst enthält, wird nur einmal gezeigt</translation>
    </message>
    <message>
        <source>counting each USE, it has over the limit of {} groups and shapes, or nests them over {} deep; make it simpler</source>
        <translation>mit jedem USE gezählt überschreitet es die Grenze von {} Gruppen und Formen oder verschachtelt sie mehr als {}-fach; vereinfachen Sie es</translation>
    </message>
    <message>
        <source>the turning of billboards</source>
        <translation>das Drehen von Billboards</translation>
    </message>
    <message>
        <source>H-Anim&apos;s skin weights</source>
        <translation>die Skin-Gewichte von H-Anim</translation>
    </message>
    <message>
        <source>it shows over the limit of {} groups and shapes; make it simpler</source>
        <translation>es zeigt mehr als die Grenze von {} Gruppen und Formen; vereinfachen Sie es</translation>
    </message>
    <message>
        <source>only the first {} gestures are kept, which is the limit</source>
        <translation>nur die ersten {} Gesten bleiben erhalten, das ist die Grenze</translation>
    </message>
    <message>
        <source>a face that names no point is left out</source>
        <translation>eine Fläche, die keinen Punkt nennt, wird weggelassen</translation>
    </message>
    <message>
        <source>an ElevationGrid with too few heights is left out</source>
        <translation>ein ElevationGrid mit zu wenigen Höhen wird weggelassen</translation>
    </message>
    <message>
        <source>it has over the limit of {} triangles; make it simpler</source>
        <translation>es überschreitet die Grenze von {} Dreiecken; vereinfachen Sie es</translation>
    </message>
    <message>
        <source>it was not found; put it beside this file</source>
        <translation>sie wurde nicht gefunden; legen Sie sie neben diese Datei</translation>
    </message>
    <message>
        <source>the texture {} is left out: {}</source>
        <translation>die Textur {} wird weggelassen: {}</translation>
    </message>
    <message>
        <source>it takes the file over the limit of {} million texels; make its images smaller</source>
        <translation>mit ihr überschreitet die Datei die Grenze von {} Millionen Texeln; verkleinern Sie ihre Bilder</translation>
    </message>
    <message>
        <source>a PixelTexture whose pixels do not fit its size is left out</source>
        <translation>eine PixelTexture, deren Pixel nicht zu ihrer Größe passen, wird weggelassen</translation>
    </message>
    <message>
        <source>its images are over the limit of {} million texels</source>
        <translation>seine Bilder überschreiten die Grenze von {} Millionen Texeln</translation>
    </message>
    <message>
        <source>it has over the limit of {} images; join them into fewer</source>
        <translation>es überschreitet die Grenze von {} Bildern; fassen Sie sie zusammen</translation>
    </message>
    <message>
        <source>the PROTO&apos;s name</source>
        <translation>der Name des PROTO</translation>
    </message>
    <message>
        <source>field, exposedField, eventIn, eventOut or &apos;]&apos;</source>
        <translation>field, exposedField, eventIn, eventOut oder &apos;]&apos;</translation>
    </message>
    <message>
        <source>the EXTERNPROTO {} was not found, so its nodes do nothing; put its file beside this one</source>
        <translation>das EXTERNPROTO {} wurde nicht gefunden, daher tun seine Knoten nichts; legen Sie seine Datei neben diese</translation>
    </message>
    <message>
        <source>a field&apos;s type, such as SFBool</source>
        <translation>ein Feldtyp wie SFBool</translation>
    </message>
    <message>
        <source>a field&apos;s name</source>
        <translation>ein Feldname</translation>
    </message>
    <message>
        <source>a node may have at most {} fields</source>
        <translation>ein Knoten darf höchstens {} Felder haben</translation>
    </message>
    <message>
        <source>IS is ignored, as no PROTO round it has an {} named {}</source>
        <translation>IS wird ignoriert, da kein umgebendes PROTO ein {} namens {} hat</translation>
    </message>
    <message>
        <source>the ROUTE from {} is left out, as it leads an {} to an {}</source>
        <translation>die ROUTE von {} wird weggelassen, da sie ein {} zu einem {} leitet</translation>
    </message>
    <message>
        <source>a node and its field, as in Clock.startTime</source>
        <translation>ein Knoten mit Feld, wie in Clock.startTime</translation>
    </message>
    <message>
        <source>expected {}, but found {}</source>
        <translation>erwartet: {}; gefunden: {}</translation>
    </message>
    <message>
        <source>a ROUTE is left out, as there is no {}</source>
        <translation>eine ROUTE wird weggelassen, da es {} nicht gibt</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short; fetch the file again</source>
        <translation>die gzip-Daten sind beschädigt oder abgeschnitten; holen Sie die Datei erneut</translation>
    </message>
    <message>
        <source>the address {} is on the network, and is never fetched; put the file beside this one and name it there</source>
        <translation>die Adresse {} liegt im Netz und wird nie abgerufen; legen Sie die Datei neben diese und nennen Sie sie dort</translation>
    </message>
    <message>
        <source>it names over {} files, which is the limit; join them</source>
        <translation>es nennt mehr als {} Dateien, das ist die Grenze; fassen Sie sie zusammen</translation>
    </message>
    <message>
        <source>its text is over the limit of {} MB when unpacked; make it simpler</source>
        <translation>sein Text überschreitet entpackt die Grenze von {} MB; vereinfachen Sie es</translation>
    </message>
    <message>
        <source>this is VRML 1.0, which is another language; convert it to VRML97</source>
        <translation>dies ist VRML 1.0, eine andere Sprache; wandeln Sie es in VRML97 um</translation>
    </message>
    <message>
        <source>this is not VRML97, whose first line is &apos;#VRML V2.0 utf8&apos;</source>
        <translation>dies ist kein VRML97, dessen erste Zeile &apos;#VRML V2.0 utf8&apos; lautet</translation>
    </message>
    <message>
        <source>the file {} includes itself, and is read only once</source>
        <translation>die Datei {} bindet sich selbst ein und wird nur einmal gelesen</translation>
    </message>
    <message>
        <source>the file {} is left out, as files may name files only {} deep</source>
        <translation>die Datei {} wird weggelassen, da Dateien nur {} Ebenen tief andere nennen dürfen</translation>
    </message>
    <message>
        <source>the file {} is left out: at its line {}, {}</source>
        <translation>die Datei {} wird weggelassen; in ihrer Zeile {}: {}</translation>
    </message>
    <message>
        <source>the file {} is left out: {}</source>
        <translation>die Datei {} wird weggelassen: {}</translation>
    </message>
    <message>
        <source>the Inline {} is left out; put it beside this file</source>
        <translation>das Inline {} wird weggelassen; legen Sie es neben diese Datei</translation>
    </message>
    <message>
        <source>its nodes take over the limit of {} MB once each PROTO is expanded; use fewer instances</source>
        <translation>seine Knoten überschreiten mit allen expandierten PROTOs die Grenze von {} MB; verwenden Sie weniger Instanzen</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>ein Knoten</translation>
    </message>
    <message>
        <source>a node&apos;s name</source>
        <translation>ein Knotenname</translation>
    </message>
    <message>
        <source>no DEF before here names {}, so its USE is left out</source>
        <translation>kein vorangehendes DEF nennt {}, daher wird sein USE weggelassen</translation>
    </message>
    <message>
        <source>expected a node and its &apos;{{&apos;, but found {}</source>
        <translation>erwartet: ein Knoten und sein &apos;{{&apos;; gefunden: {}</translation>
    </message>
    <message>
        <source>the PROTO {} contains itself, and so has no end; remove this instance</source>
        <translation>das PROTO {} enthält sich selbst und hat daher kein Ende; entfernen Sie diese Instanz</translation>
    </message>
    <message>
        <source>a field&apos;s name or &apos;}&apos;</source>
        <translation>ein Feldname oder &apos;}&apos;</translation>
    </message>
    <message>
        <source>{} has no field {}</source>
        <translation>{} hat kein Feld {}</translation>
    </message>
    <message>
        <source>nodes are nested over {} deep, which is the limit</source>
        <translation>Knoten sind mehr als {}-fach verschachtelt, das ist die Grenze</translation>
    </message>
    <message>
        <source>this string never ends; close it with &apos;&quot;&apos;</source>
        <translation>diese Zeichenkette endet nie; schließen Sie sie mit &apos;&quot;&apos;</translation>
    </message>
    <message>
        <source>this &apos;{}&apos; is never closed; add its &apos;{}&apos;</source>
        <translation>dieses &apos;{}&apos; wird nie geschlossen; ergänzen Sie sein &apos;{}&apos;</translation>
    </message>
    <message>
        <source>TRUE or FALSE</source>
        <translation>TRUE oder FALSE</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>eine Zeichenkette in Anführungszeichen</translation>
    </message>
    <message>
        <source>it shows no faces, and has no joints; if it is only a PROTO, add an instance</source>
        <translation>es zeigt keine Flächen und hat keine Gelenke; falls es nur ein PROTO ist, fügen Sie eine Instanz hinzu</translation>
    </message>
    <message>
        <source>VRML97 avatar or model</source>
        <translation>VRML97-Avatar oder -Modell</translation>
    </message>
    <message>
        <source>there are more errors than these; fix these to see the rest</source>
        <translation>es gibt noch mehr Fehler; beheben Sie diese, um die übrigen zu sehen</translation>
    </message>
    <message>
        <source>it is imported without {}</source>
        <translation>es wird importiert ohne {}</translation>
    </message>
    <message>
        <source>{} (line {})</source>
        <translation>{} (Zeile {})</translation>
    </message>
    <message>
        <source>there is not enough memory to run its Scripts</source>
        <translation>der Speicher reicht nicht, um seine Scripts auszuführen</translation>
    </message>
    <message>
        <source>it took over the limit of {} MB</source>
        <translation>es überschritt die Grenze von {} MB</translation>
    </message>
    <message>
        <source>it ran for over the limit of {} s in one call</source>
        <translation>es lief in einem Aufruf länger als die Grenze von {} s</translation>
    </message>
    <message>
        <source>there is no such node</source>
        <translation>diesen Knoten gibt es nicht</translation>
    </message>
    <message>
        <source>there is no such field</source>
        <translation>dieses Feld gibt es nicht</translation>
    </message>
    <message>
        <source>its events take over the limit of {} MB</source>
        <translation>seine Ereignisse überschreiten die Grenze von {} MB</translation>
    </message>
    <message>
        <source>the field {} of {}</source>
        <translation>das Feld {} von {}</translation>
    </message>
    <message>
        <source>in the VRML that it made, {}</source>
        <translation>im erzeugten VRML: {}</translation>
    </message>
    <message>
        <source>the interface {}</source>
        <translation>die Schnittstelle {}</translation>
    </message>
    <message>
        <source>its events are over the limit of {} at once, or {} in a chain; use fewer ROUTEs</source>
        <translation>seine Ereignisse überschreiten die Grenze von {} zugleich oder {} in einer Kette; verwenden Sie weniger ROUTEs</translation>
    </message>
    <message>
        <source>running its events takes over the limit of {} s; make them simpler</source>
        <translation>seine Ereignisse laufen länger als die Grenze von {} s; vereinfachen Sie sie</translation>
    </message>
    <message>
        <source>the Script {} does not run, as only JavaScript in or beside this file can</source>
        <translation>das Script {} läuft nicht, da nur JavaScript in oder neben dieser Datei laufen kann</translation>
    </message>
    <message>
        <source>a Script</source>
        <translation>ein Script</translation>
    </message>
    <message>
        <source>the Script {}</source>
        <translation>das Script {}</translation>
    </message>
    <message>
        <source>{} was stopped: {}</source>
        <translation>{} wurde angehalten: {}</translation>
    </message>
    <message>
        <source>{} failed: {}</source>
        <translation>{} ist gescheitert: {}</translation>
    </message>
    <message>
        <source>a BVH file holds one figure and no scenery; write a .glb file instead</source>
        <translation>eine BVH-Datei fasst eine Figur und keine Kulisse; schreiben Sie stattdessen eine .glb-Datei</translation>
    </message>
    <message>
        <source>{} has no motion for its {} joints</source>
        <translation>{} hat keine Bewegung für seine {} Gelenke</translation>
    </message>
    <message>
        <source>the joint {} of {} is at no finite place in frame {}</source>
        <translation>das Gelenk {} von {} liegt in Frame {} an keinem endlichen Ort</translation>
    </message>
    <message>
        <source>there is nothing to write</source>
        <translation>es gibt nichts zu schreiben</translation>
    </message>
    <message>
        <source>there is not enough memory to write it; export less</source>
        <translation>der Speicher reicht nicht zum Schreiben; exportieren Sie weniger</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>Binäres glTF</translation>
    </message>
    <message>
        <source>Weight, a solid surface and friction: an ordinary physical object.</source>
        <translation>Gewicht, eine feste Oberfläche und Reibung: ein gewöhnliches Objekt.</translation>
    </message>
    <message>
        <source>Resists acceleration.</source>
        <translation>Widersetzt sich der Beschleunigung.</translation>
    </message>
    <message>
        <source>The ground attracts it, equally at any height.</source>
        <translation>Der Boden zieht es an, in jeder Höhe gleich.</translation>
    </message>
    <message>
        <source>Surfaces repel it as soon as it would sink in, and it bounces.</source>
        <translation>Oberflächen stoßen es ab, sobald es einsinken würde, und es prallt ab.</translation>
    </message>
    <message>
        <source>It creeps, and then slides under a steady pull. A ball rolls.</source>
        <translation>Es kriecht und gleitet dann unter stetem Zug. Eine Kugel rollt.</translation>
    </message>
    <message>
        <source>The air drags it along, and may lift it.</source>
        <translation>Die Luft zieht es mit und kann es heben.</translation>
    </message>
    <message>
        <source>A string that pulls only when it is taut.</source>
        <translation>Eine Schnur, die nur zieht, wenn sie straff ist.</translation>
    </message>
    <message>
        <source>Like poles repel, and unlike ones attract.</source>
        <translation>Gleiche Pole stoßen sich ab, ungleiche ziehen sich an.</translation>
    </message>
    <message>
        <source>A kick sends it away and up.</source>
        <translation>Ein Tritt schickt es fort und in die Höhe.</translation>
    </message>
    <message>
        <source>Intent: a goal attracts it.</source>
        <translation>Absicht: Ein Ziel zieht es an.</translation>
    </message>
    <message>
        <source>Intent: it brakes, and the harder the nearer it is to a goal.</source>
        <translation>Absicht: Es bremst, und umso stärker, je näher es einem Ziel ist.</translation>
    </message>
    <message>
        <source>Intent: what is in its way repels it, and turns it aside.</source>
        <translation>Absicht: Was im Weg ist, stößt es ab und lenkt es zur Seite.</translation>
    </message>
    <message>
        <source>Intent: it gets up, in about a second.</source>
        <translation>Absicht: Es steht in etwa einer Sekunde auf.</translation>
    </message>
    <message>
        <source>Intent: it gets up, walks to a goal round what is in the way, and stays.</source>
        <translation>Absicht: Es steht auf, geht um Hindernisse herum zu einem Ziel und bleibt.</translation>
    </message>
    <message>
        <source>an asset must be inside the world&apos;s folder; import it again</source>
        <translation>ein Asset muss im Ordner der Welt liegen; importieren Sie es erneut</translation>
    </message>
    <message>
        <source>a checker pattern replaces the texture {} of {}; put it beside {}, and import that again</source>
        <translation>ein Schachbrett ersetzt die Textur {} von {}; legen Sie sie neben {} und importieren Sie diese Datei erneut</translation>
    </message>
    <message>
        <source>it contains no {}</source>
        <translation>sie enthält nichts vom Typ „{}“</translation>
    </message>
    <message>
        <source>a stock {} replaces {}, because of {}: {}</source>
        <translation>ein Ersatz ({}) steht für {}, wegen {}: {}</translation>
    </message>
    <message>
        <source>write a decimal with a point, not a comma</source>
        <translation>schreiben Sie Dezimalzahlen mit Punkt, nicht mit Komma</translation>
    </message>
    <message>
        <source>{} stands alone; {}</source>
        <translation>{} steht allein; {}</translation>
    </message>
    <message>
        <source>there are more of these from here on; only the first {} are listed</source>
        <translation>ab hier gibt es weitere davon; nur die ersten {} sind aufgeführt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list; start each item with &apos;- &apos;</source>
        <translation>&apos;{}&apos; muss eine Liste sein; beginnen Sie jeden Eintrag mit &apos;- &apos;</translation>
    </message>
    <message>
        <source>; the kinds are {}</source>
        <translation>; die Typen sind {}</translation>
    </message>
    <message>
        <source>no plugin offers the {} {}, so it is kept but does nothing{}</source>
        <translation>kein Plugin bietet {} {} an, daher bleibt es erhalten, wirkt aber nicht{}</translation>
    </message>
    <message>
        <source>this is not a Populace file; one starts with the line &apos;{}: {}&apos;</source>
        <translation>dies ist keine Populace-Datei; eine solche beginnt mit der Zeile &apos;{}: {}&apos;</translation>
    </message>
    <message>
        <source>this file has format version {}, and this program reads up to {}; use a newer Populace</source>
        <translation>diese Datei hat Formatversion {}, dieses Programm liest bis {}; verwenden Sie ein neueres Populace</translation>
    </message>
    <message>
        <source>&apos;{}&apos; gives the format version; write {}</source>
        <translation>&apos;{}&apos; gibt die Formatversion an; schreiben Sie {}</translation>
    </message>
    <message>
        <source>each of &apos;{}&apos; must be a group of keys that has an &apos;{}&apos;</source>
        <translation>jeder Eintrag von &apos;{}&apos; muss eine Gruppe von Schlüsseln mit einer &apos;{}&apos; sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a list; start each {} with &apos;- &apos;</source>
        <translation>&apos;{}&apos; muss eine Liste sein; beginnen Sie jeden Eintrag ({}) mit &apos;- &apos;</translation>
    </message>
    <message>
        <source>this bracket is never closed; add its ] or }</source>
        <translation>diese Klammer wird nie geschlossen; ergänzen Sie ihr ] oder }</translation>
    </message>
    <message>
        <source>this quote is never closed; end the text with {}</source>
        <translation>dieses Anführungszeichen wird nie geschlossen; beenden Sie den Text mit {}</translation>
    </message>
    <message>
        <source>a tab is used as indent; YAML needs spaces</source>
        <translation>ein Tabulator dient als Einrückung; YAML braucht Leerzeichen</translation>
    </message>
    <message>
        <source>this fence is Markdown, not YAML; remove both lines of ```</source>
        <translation>dieser Codezaun ist Markdown, nicht YAML; entfernen Sie beide Zeilen mit ```</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {} values; describe a crowd as a population</source>
        <translation>die Datei überschreitet die Grenze von {} Werten; beschreiben Sie eine Menge als Population</translation>
    </message>
    <message>
        <source>this is a no-break or wide space; YAML needs a plain one</source>
        <translation>dies ist ein geschütztes oder breites Leerzeichen; YAML braucht ein einfaches</translation>
    </message>
    <message>
        <source>brackets are nested deeper than the limit of {}</source>
        <translation>Klammern sind tiefer verschachtelt als die Grenze von {}</translation>
    </message>
    <message>
        <source>this alias is inside its own anchor, so it would never end</source>
        <translation>dieser Alias steht in seinem eigenen Anker und würde nie enden</translation>
    </message>
    <message>
        <source>aliases repeat more than the limit of {} values each, or {} in all</source>
        <translation>Aliase wiederholen mehr als die Grenze von je {} Werten oder insgesamt {}</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of {}</source>
        <translation>dies ist tiefer verschachtelt als die Grenze von {}</translation>
    </message>
    <message>
        <source>anchors hold more than the limit of {} values</source>
        <translation>Anker enthalten mehr als die Grenze von {} Werten</translation>
    </message>
    <message>
        <source>a second document starts here; remove the &apos;---&apos; before it, or the indent of the first line</source>
        <translation>hier beginnt ein zweites Dokument; entfernen Sie das &apos;---&apos; davor oder die Einrückung der ersten Zeile</translation>
    </message>
    <message>
        <source>a key must be a word; write &apos;key: value&apos;</source>
        <translation>ein Schlüssel muss ein Wort sein; schreiben Sie &apos;key: value&apos;</translation>
    </message>
    <message>
        <source>{} is given twice, first on line {}; keep one</source>
        <translation>{} ist zweimal angegeben, zuerst in Zeile {}; behalten Sie eines</translation>
    </message>
    <message>
        <source>a group has more than the limit of {} keys</source>
        <translation>eine Gruppe überschreitet die Grenze von {} Schlüsseln</translation>
    </message>
    <message>
        <source>&apos;&lt;&lt;&apos; must name a group of keys, such as &apos;&lt;&lt;: *anchor&apos;</source>
        <translation>&apos;&lt;&lt;&apos; muss eine Gruppe von Schlüsseln nennen, etwa &apos;&lt;&lt;: *anchor&apos;</translation>
    </message>
    <message>
        <source>this is not valid YAML ({}); check the indent, and put any text that holds &apos;: &apos; in quotes</source>
        <translation>dies ist kein gültiges YAML ({}); prüfen Sie die Einrückung und setzen Sie Text, der &apos;: &apos; enthält, in Anführungszeichen</translation>
    </message>
    <message>
        <source>{} has more than the limit of {} levels of species inheritance</source>
        <translation>{} stammt von mehr als der Grenze von {} Generationen von Arten ab</translation>
    </message>
    <message>
        <source>the id {} is over the limit of {} bytes</source>
        <translation>die ID {} überschreitet die Grenze von {} Byte</translation>
    </message>
    <message>
        <source>the visitor {} is listed twice; give each its own id</source>
        <translation>der Besucher {} ist zweimal aufgeführt; geben Sie jedem eine eigene ID</translation>
    </message>
    <message>
        <source>the visitor {} has no keys; give it one with a time and a position</source>
        <translation>der Besucher {} hat keine Stationen; geben Sie ihm eine mit Zeit und Position</translation>
    </message>
    <message>
        <source>the visitor {} has a key earlier than the one before it; put them in order of time</source>
        <translation>der Besucher {} hat eine Station, die früher liegt als die vorige; ordnen Sie sie nach der Zeit</translation>
    </message>
    <message>
        <source>nothing is published on this server yet</source>
        <translation>auf diesem Server ist noch nichts veröffentlicht</translation>
    </message>
    <message>
        <source>Visit a World</source>
        <translation>Eine Welt besuchen</translation>
    </message>
    <message>
        <source>Paste an invite, or give a world&apos;s folder:</source>
        <translation>Fügen Sie eine Einladung ein oder nennen Sie den Ordner einer Welt:</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Another server&apos;s invite for publishers</source>
        <translation>Die Herausgeber-Einladung eines anderen Servers</translation>
    </message>
    <message>
        <source>This machine, or paste a publisher&apos;s invite</source>
        <translation>Dieser Rechner, oder Herausgeber-Einladung einfügen</translation>
    </message>
    <message>
        <source>Allow remote connections</source>
        <translation>Andere Rechner einlassen</translation>
    </message>
    <message>
        <source>Applies from the next publish. Each visitor still needs the invite.</source>
        <translation>Ab der nächsten Veröffentlichung. Jeder Besucher braucht weiterhin die Einladung.</translation>
    </message>
    <message>
        <source>Send edits live</source>
        <translation>Änderungen sofort senden</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Restore the previous revision on the server</source>
        <translation>Die vorige Fassung wieder auf den Server stellen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Visiting</source>
        <translation>Besuchen</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Simulated lag, each way</source>
        <translation>Verzögerung je Richtung</translation>
    </message>
    <message>
        <source> ms lag</source>
        <translation> ms Verzug</translation>
    </message>
    <message>
        <source>Simulated packet loss, each way</source>
        <translation>Verlust je Richtung</translation>
    </message>
    <message>
        <source>% loss</source>
        <translation>% Verlust</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Open a Player</source>
        <translation>Player öffnen</translation>
    </message>
    <message>
        <source>Close All</source>
        <translation>Alle schließen</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>Verbannen</translation>
    </message>
    <message>
        <source>Clear Blocks</source>
        <translation>Abreißen</translation>
    </message>
    <message>
        <source>Remove all blocks that this visitor has built</source>
        <translation>Alles entfernen, was dieser Besucher gebaut hat</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Nicht ausgeführt: %1.</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>Wird veröffentlicht…</translation>
    </message>
    <message>
        <source>Revision %1 is running, at %2% server load.</source>
        <translation>Fassung %1 läuft und braucht %2 % der Serverzeit.</translation>
    </message>
    <message>
        <source>Publish puts this world on a server, for anyone with the invite to walk into.</source>
        <translation>„Veröffentlichen“ stellt diese Welt auf einen Server, wo jeder mit der Einladung hineingehen kann.</translation>
    </message>
    <message>
        <source>%2 (%1 ms)</source>
        <translation>%2 (%1 ms)</translation>
    </message>
    <message>
        <source>%1 (banned)</source>
        <translation>%1 (verbannt)</translation>
    </message>
    <message>
        <source>Unban</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>the server has exited: %1</source>
        <translation>der Server wurde beendet: %1</translation>
    </message>
    <message>
        <source>Fix Position and Facing</source>
        <translation>Position und Ausrichtung korrigieren</translation>
    </message>
    <message>
        <source>Name and Avatar</source>
        <translation>Name und Avatar</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>&amp;Body</source>
        <translation>&amp;Körper</translation>
    </message>
    <message>
        <source>A stock body</source>
        <translation>Ein Standardkörper</translation>
    </message>
    <message>
        <source>Your own avatar</source>
        <translation>Ihr eigener Avatar</translation>
    </message>
    <message>
        <source>Others see it only where the world allows that.</source>
        <translation>Andere sehen ihn nur, wo die Welt das erlaubt.</translation>
    </message>
    <message>
        <source>Choose an avatar</source>
        <translation>Avatar wählen</translation>
    </message>
    <message>
        <source>Figures (*.glb *.gltf *.vrm *.fbx *.dae *.wrl *.wrz *.gz);;All files (*)</source>
        <translation>Figuren (*.glb *.gltf *.vrm *.fbx *.dae *.wrl *.wrz *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>That file could not be read.</source>
        <translation>Diese Datei konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Anwesende</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Etwas sagen</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>Gesten</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Sie)</translation>
    </message>
    <message>
        <source>Who is here (%1)</source>
        <translation>Anwesende (%1)</translation>
    </message>
    <message>
        <source>Controls and Sound</source>
        <translation>Steuerung und Ton</translation>
    </message>
    <message>
        <source>Mouse sensitivity</source>
        <translation>Mausempfindlichkeit</translation>
    </message>
    <message>
        <source>Invert looking up and down</source>
        <translation>Blick nach oben und unten umkehren</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>a direction</comment>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>what a key does</comment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Pick up or put down</source>
        <translation>Aufheben oder ablegen</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>what a key does</comment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Change the view</source>
        <translation>Sicht wechseln</translation>
    </message>
    <message>
        <source>Round trip: %1 ms</source>
        <translation>Umlaufzeit: %1 ms</translation>
    </message>
    <message>
        <source>&amp;Visit</source>
        <translation>&amp;Besuch</translation>
    </message>
    <message>
        <source>&amp;Name and Avatar…</source>
        <translation>&amp;Name und Avatar…</translation>
    </message>
    <message>
        <source>&amp;Controls and Sound…</source>
        <translation>&amp;Steuerung und Ton…</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>Vie&amp;w</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;First Person</source>
        <translation>&amp;Erste Person</translation>
    </message>
    <message>
        <source>Spectat&amp;e</source>
        <translation>Zusch&amp;auen</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Connecting to the server…</source>
        <translation>Verbindung zum Server wird aufgebaut…</translation>
    </message>
    <message>
        <source>Nothing is published on this server yet. You will join when something is.</source>
        <translation>Auf diesem Server ist noch nichts veröffentlicht. Sie kommen hinein, sobald es so weit ist.</translation>
    </message>
    <message>
        <source>Downloading the world: %1%</source>
        <translation>Die Welt wird geladen: %1 %</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Neuer Versuch…</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Beitritt läuft…</translation>
    </message>
    <message>
        <source>Click places a block</source>
        <translation>Klick setzt einen Block</translation>
    </message>
    <message>
        <source>Right-click removes one</source>
        <translation>Rechtsklick nimmt einen zurück</translation>
    </message>
    <message>
        <source>Wheel changes the colour</source>
        <translation>Mausrad wechselt die Farbe</translation>
    </message>
    <message>
        <source>%1 stops building</source>
        <translation>%1 beendet das Bauen</translation>
    </message>
    <message>
        <source>Drag orbits, right-drag pans, and the wheel zooms</source>
        <translation>Ziehen kreist, rechts ziehen schwenkt, das Mausrad zoomt</translation>
    </message>
    <message>
        <source>Click someone, here or in the list, to see through their eyes</source>
        <translation>Klicken Sie hier oder in der Liste auf jemanden, um durch seine Augen zu sehen</translation>
    </message>
    <message>
        <source>%1 goes back to your avatar</source>
        <translation>%1 kehrt zu Ihrem Avatar zurück</translation>
    </message>
    <message>
        <source>Esc releases the mouse</source>
        <translation>Esc gibt die Maus frei</translation>
    </message>
    <message>
        <source>Click to look around</source>
        <translation>Zum Umsehen klicken</translation>
    </message>
    <message>
        <source>%1 walks</source>
        <translation>%1 geht</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 rennt</translation>
    </message>
    <message>
        <source>%1 chats</source>
        <translation>%1 chattet</translation>
    </message>
    <message>
        <source>%1 carries</source>
        <translation>%1 trägt</translation>
    </message>
    <message>
        <source>%1 builds</source>
        <translation>%1 baut</translation>
    </message>
    <message>
        <source>This world&apos;s author does not allow building.</source>
        <translation>Der Autor dieser Welt erlaubt kein Bauen.</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>Ve&amp;röffentlichen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+U</source>
        <translation>Ctrl+Shift+U</translation>
    </message>
    <message>
        <source>this file is damaged; put back a copy of it, or move it away to start afresh</source>
        <translation>diese Datei ist beschädigt; spielen Sie eine Kopie zurück oder verschieben Sie sie, um neu zu beginnen</translation>
    </message>
    <message>
        <source>a published world cannot be inspected or rewound</source>
        <translation>eine veröffentlichte Welt lässt sich weder untersuchen noch zurückspulen</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>cannot look up {}</source>
        <translation>{} lässt sich nicht auflösen</translation>
    </message>
    <message>
        <source>cannot listen on {1}: {0}</source>
        <translation>auf {1} lässt sich nicht lauschen: {0}</translation>
    </message>
    <message>
        <source>cannot open a socket: {}</source>
        <translation>es lässt sich kein Socket öffnen: {}</translation>
    </message>
    <message>
        <source>this is not an invite: one begins with populace://</source>
        <translation>dies ist keine Einladung: Eine solche beginnt mit populace://</translation>
    </message>
    <message>
        <source>this invite is cut short or mistyped; copy it again, whole</source>
        <translation>diese Einladung ist abgeschnitten oder vertippt; kopieren Sie sie noch einmal vollständig</translation>
    </message>
    <message>
        <source>give an address as HOST:PORT, such as 127.0.0.1:7700; IPv6 is not supported</source>
        <translation>geben Sie eine Adresse als HOST:PORT an, etwa 127.0.0.1:7700; IPv6 wird nicht angeboten</translation>
    </message>
    <message>
        <source>the connection to the server was lost</source>
        <translation>die Verbindung zum Server ging verloren</translation>
    </message>
    <message>
        <source>the server closed the connection</source>
        <translation>der Server hat aufgelegt</translation>
    </message>
    <message>
        <source>no server answers at the invite&apos;s address; check that it is running, and that UDP reaches its port</source>
        <translation>unter der Adresse der Einladung antwortet kein Server; prüfen Sie, ob er läuft und ob UDP seinen Port erreicht</translation>
    </message>
    <message>
        <source>the server runs another version of Populace; use the same one</source>
        <translation>der Server hat eine andere Version von Populace; verwenden Sie dieselbe</translation>
    </message>
    <message>
        <source>the server is full; try again when someone has left</source>
        <translation>der Server ist voll; versuchen Sie es erneut, wenn jemand gegangen ist</translation>
    </message>
    <message>
        <source>the server admits no more visitors from your address</source>
        <translation>der Server lässt keine weiteren Besucher von Ihrer Adresse ein</translation>
    </message>
    <message>
        <source>this invite is for another server than the one at its address; ask for a new one</source>
        <translation>diese Einladung gilt für einen anderen Server als den unter ihrer Adresse; bitten Sie um eine neue</translation>
    </message>
    <message>
        <source>the server does not know this invite; it is mistyped or was revoked</source>
        <translation>der Server kennt diese Einladung nicht; sie ist vertippt oder wurde widerrufen</translation>
    </message>
    <message>
        <source>your invite has been revoked</source>
        <translation>Ihre Einladung wurde widerrufen</translation>
    </message>
    <message>
        <source>you were kicked from the server</source>
        <translation>der Betreiber des Servers hat Sie hinausgesetzt</translation>
    </message>
    <message>
        <source>you are banned from this server</source>
        <translation>Sie sind von diesem Server verbannt</translation>
    </message>
    <message>
        <source>you have joined this server from another window</source>
        <translation>Sie sind diesem Server aus einem anderen Fenster beigetreten</translation>
    </message>
    <message>
        <source>a message was malformed, so the connection was closed</source>
        <translation>eine Nachricht ergab keinen Sinn, daher wurde die Verbindung geschlossen</translation>
    </message>
    <message>
        <source>the connection was closed, since messages came faster than they could be handled</source>
        <translation>die Verbindung wurde geschlossen, da Nachrichten schneller kamen, als sie angenommen werden konnten</translation>
    </message>
    <message>
        <source>the server has stopped</source>
        <translation>der Server wurde angehalten</translation>
    </message>
    <message>
        <source>the name of the invite&apos;s host cannot be looked up</source>
        <translation>der Hostname der Einladung lässt sich nicht auflösen</translation>
    </message>
    <message>
        <source>cannot store a file: {}</source>
        <translation>eine Datei lässt sich nicht ablegen: {}</translation>
    </message>
    <message>
        <source>a file arrived damaged; try again</source>
        <translation>eine Datei kam beschädigt an; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>a stored copy of one of the world&apos;s files is damaged; try again</source>
        <translation>die gespeicherte Kopie einer Datei der Welt ist beschädigt; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>an avatar must be a figure of at most {} triangles, which takes at most {} MB stored and {} MB unpacked</source>
        <translation>ein Avatar muss eine Figur aus höchstens {} Dreiecken sein, die gespeichert höchstens {} MB und entpackt {} MB belegt</translation>
    </message>
    <message>
        <source>{} names a file outside the world&apos;s folder; import it again</source>
        <translation>{} nennt eine Datei außerhalb des Ordners der Welt; importieren Sie sie erneut</translation>
    </message>
    <message>
        <source>a published world has at most {} assets, and {} MB in all</source>
        <translation>eine veröffentlichte Welt hat höchstens {} Assets und insgesamt {} MB</translation>
    </message>
    <message>
        <source>the published world is damaged</source>
        <translation>die veröffentlichte Welt ist beschädigt</translation>
    </message>
    <message>
        <source>a file is no longer available</source>
        <translation>eine Datei wird nicht mehr angeboten</translation>
    </message>
    <message>
        <source>too many requests at once; wait a moment</source>
        <translation>das war zu viel auf einmal; warten Sie einen Moment</translation>
    </message>
    <message>
        <source>a published world is changed by publishing it</source>
        <translation>eine veröffentlichte Welt ändert man, indem man sie veröffentlicht</translation>
    </message>
    <message>
        <source>a name is one line of plain text, of at most {} bytes</source>
        <translation>ein Name ist eine Zeile reiner Text mit höchstens {} Byte</translation>
    </message>
    <message>
        <source>only a visitor who is in the world, and has a plain name, can change avatar</source>
        <translation>nur ein Besucher, der in der Welt ist und einen einfachen Namen hat, kann sich umziehen</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow visitors&apos; own avatars, so you wear a stock body</source>
        <translation>der Autor dieser Welt erlaubt keine eigenen Avatare, daher tragen Sie einen Standardkörper</translation>
    </message>
    <message>
        <source>an avatar may take at most {} MB</source>
        <translation>ein Avatar darf höchstens {} MB belegen</translation>
    </message>
    <message>
        <source>cannot use this as a data folder: {}</source>
        <translation>dies lässt sich nicht als Datenordner verwenden: {}</translation>
    </message>
    <message>
        <source>another server is using this data folder; stop that one first</source>
        <translation>ein anderer Server verwendet diesen Datenordner; halten Sie ihn zuerst an</translation>
    </message>
    <message>
        <source>this invite is a visitor&apos;s; publishing needs a publisher&apos;s</source>
        <translation>dies ist eine Besucher-Einladung; zum Veröffentlichen braucht es eine Herausgeber-Einladung</translation>
    </message>
    <message>
        <source>another publication is under way; try again after it</source>
        <translation>eine andere Veröffentlichung läuft; versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>that needs the owner&apos;s invite, from the data folder</source>
        <translation>dafür braucht es die Einladung des Eigentümers aus dem Datenordner</translation>
    </message>
    <message>
        <source>this invite is a visitor&apos;s; that needs a publisher&apos;s</source>
        <translation>dies ist eine Besucher-Einladung; dafür braucht es eine Herausgeber-Einladung</translation>
    </message>
    <message>
        <source>there is no earlier revision to restore</source>
        <translation>es gibt keine frühere Fassung zum Wiederherstellen</translation>
    </message>
    <message>
        <source>nobody called {} is here</source>
        <translation>niemand namens {} ist hier</translation>
    </message>
    <message>
        <source>this is none of the server&apos;s invites for visitors or publishers</source>
        <translation>dies ist keine der Besucher- oder Herausgeber-Einladungen des Servers</translation>
    </message>
    <message>
        <source>only the author may {}</source>
        <translation>nur der Autor darf {}</translation>
    </message>
    <message>
        <source>this world is not being recorded</source>
        <translation>diese Welt wird nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>rewind the world</source>
        <translation>die Welt zurückspulen</translation>
    </message>
    <message>
        <source>pause the world, or change its speed</source>
        <translation>die Welt anhalten oder ihr Tempo ändern</translation>
    </message>
    <message>
        <source>inspect the world</source>
        <translation>die Welt untersuchen</translation>
    </message>
    <message>
        <source>change the world</source>
        <translation>die Welt ändern</translation>
    </message>
    <message>
        <source>the world is rewound, and plays as it was recorded; resume from here first</source>
        <translation>die Welt ist zurückgespult und läuft wie aufgezeichnet; setzen Sie zuerst von hier fort</translation>
    </message>
    <message>
        <source>this client&apos;s visitor is already in the world</source>
        <translation>der Besucher dieses Clients ist schon in der Welt</translation>
    </message>
    <message>
        <source>{} is already in the world; give the visitor another id</source>
        <translation>{} ist schon in der Welt; geben Sie dem Besucher eine andere ID</translation>
    </message>
    <message>
        <source>a run admits at most {} visitors</source>
        <translation>ein Lauf lässt höchstens {} Besucher ein</translation>
    </message>
    <message>
        <source>that visitor is not in the world</source>
        <translation>dieser Besucher ist nicht in der Welt</translation>
    </message>
    <message>
        <source>a visitor&apos;s velocity and heading must be ordinary numbers</source>
        <translation>Geschwindigkeit und Richtung eines Besuchers müssen gewöhnliche Zahlen sein</translation>
    </message>
    <message>
        <source>a gesture&apos;s length must be a number of seconds</source>
        <translation>die Dauer einer Geste muss eine Sekundenzahl sein</translation>
    </message>
    <message>
        <source>say one line of plain text, of at most {} bytes</source>
        <translation>sagen Sie eine Zeile reinen Text mit höchstens {} Byte</translation>
    </message>
    <message>
        <source>each gene must be from 0 to 1</source>
        <translation>jedes Gen muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>there is no inhabitant {} that is free to possess</source>
        <translation>es gibt keinen Bewohner {}, der sich übernehmen lässt</translation>
    </message>
    <message>
        <source>no inhabitant is possessed</source>
        <translation>kein Bewohner ist übernommen</translation>
    </message>
    <message>
        <source>an inhabitant cannot leave its world; release it</source>
        <translation>ein Bewohner kann seine Welt nicht verlassen; lassen Sie ihn los</translation>
    </message>
    <message>
        <source>only a visitor who is in the world can do that</source>
        <translation>das kann nur ein Besucher, der in der Welt ist</translation>
    </message>
    <message>
        <source>a block</source>
        <translation>ein Block</translation>
    </message>
    <message>
        <source>a world holds at most {} blocks</source>
        <translation>eine Welt fasst höchstens {} Blöcke</translation>
    </message>
    <message>
        <source>a block must be over the ground</source>
        <translation>ein Block muss über dem Boden liegen</translation>
    </message>
    <message>
        <source>something is in the way of that block</source>
        <translation>etwas ist diesem Block im Weg</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow building</source>
        <translation>der Autor dieser Welt erlaubt kein Bauen</translation>
    </message>
    <message>
        <source>that is out of reach</source>
        <translation>das ist außer Reichweite</translation>
    </message>
    <message>
        <source>you can remove only your own blocks</source>
        <translation>Sie können nur eigene Blöcke zurücknehmen</translation>
    </message>
    <message>
        <source>there is a block there already</source>
        <translation>dort ist schon ein Block</translation>
    </message>
    <message>
        <source>there are no such blocks</source>
        <translation>solche Blöcke gibt es nicht</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow carrying</source>
        <translation>der Autor dieser Welt erlaubt kein Tragen</translation>
    </message>
    <message>
        <source>no free item is within reach</source>
        <translation>kein freier Gegenstand ist in Reichweite</translation>
    </message>
    <message>
        <source>Custom avatars</source>
        <translation>Eigene Avatare</translation>
    </message>
    <message>
        <source>Visitors to a published world may wear characters that they have imported.</source>
        <translation>Besucher einer veröffentlichten Welt dürfen Figuren tragen, die sie importiert haben.</translation>
    </message>
    <message>
        <source>Carry items</source>
        <translation>Tragen</translation>
    </message>
    <message>
        <source>Visitors may pick up, move and put down the props that are items.</source>
        <translation>Besucher dürfen Requisiten, die Gegenstände sind, aufheben, bewegen und ablegen.</translation>
    </message>
    <message>
        <source>Build with blocks</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Visitors may place solid blocks, and remove their own.</source>
        <translation>Besucher dürfen feste Blöcke setzen und ihre eigenen zurücknehmen.</translation>
    </message>
    <message>
        <source>Runs when empty</source>
        <translation>Läuft auch leer</translation>
    </message>
    <message>
        <source>A published world keeps running with no visitors. Otherwise it pauses.</source>
        <translation>Eine veröffentlichte Welt läuft weiter, auch wenn niemand darin ist. Sonst pausiert sie.</translation>
    </message>
    <message>
        <source>Visitor permissions</source>
        <translation>Besucherrechte</translation>
    </message>
    <message>
        <source>What visitors may do, and what a server does without them.</source>
        <translation>Was Besucher dürfen und was ein Server ohne sie tut.</translation>
    </message>
    <message>
        <source>Kick</source>
        <comment>to put a visitor out</comment>
        <translation>Hinauswerfen</translation>
    </message>
    <message>
        <source>this take&apos;s worlds and assets would unpack to {:.1f} GB, and the limit is {} GB</source>
        <translation>die Welten und Assets dieses Takes wären entpackt {:.1Lf} GB groß, und die Grenze liegt bei {} GB</translation>
    </message>
    <message>
        <source>This world has no tests beside it. Play, and then choose Take › Make a Test. A sample brings its own when you save it.</source>
        <translation>Neben dieser Welt liegen keine Tests. Spielen Sie, und wählen Sie dann Take › Test erstellen. Ein Beispiel bringt beim Speichern seine eigenen mit.</translation>
    </message>
    <message>
        <source>The whole clip, with a loop error of %L1°</source>
        <translation>Der ganze Clip, mit einem Schleifenfehler von %L1°</translation>
    </message>
    <message>
        <source>The world was saved, but its tests were not copied.</source>
        <translation>Die Welt wurde gespeichert, aber ihre Tests wurden nicht kopiert.</translation>
    </message>
    <message>
        <source>{} takes the world past the limit of {} inhabitants; lower its count or density</source>
        <translation>mit {} überschreitet die Welt die Grenze von {} Bewohner; senken Sie Anzahl oder Dichte</translation>
    </message>
    <message>
        <source>only {} of the {} members of {} fit; give it more free ground, or fewer members</source>
        <translation>Platz ist nur für {} der {} Mitglieder von {}; geben Sie ihr mehr freien Boden oder weniger Mitglieder</translation>
    </message>
    <message>
        <source>Convert from Z-Up</source>
        <translation>Z-Achse nach oben drehen</translation>
    </message>
    <message>
        <source>Convert {} from Z-up</source>
        <translation>{} aufrichten</translation>
    </message>
    <message>
        <source>%1 × %2 × %3 m</source>
        <translation>%1 × %2 × %3 m</translation>
    </message>
    <message>
        <source>The fixes made to this asset. They are applied again whenever it is reimported.</source>
        <translation>Was nach dem Import daran geändert wurde. Ein erneuter Import tut dasselbe.</translation>
    </message>
    <message>
        <source>Z axis up</source>
        <translation>Z-Achse oben</translation>
    </message>
    <message>
        <source>Origin and facing</source>
        <translation>Ursprung und Ausrichtung</translation>
    </message>
    <message>
        <source>imported files are stored beside the world, so it must be saved first</source>
        <translation>importierte Dateien werden neben der Welt abgelegt; sie muss daher zuerst gespeichert werden</translation>
    </message>
    <message>
        <source>Imported %1, replacing the earlier version of %2.</source>
        <translation>%1 importiert; die frühere Version von %2 wurde ersetzt.</translation>
    </message>
    <message>
        <source>this is from another sweep; name another file, or remove this one</source>
        <translation>dies stammt aus einer anderen Testreihe; nennen Sie eine andere Datei oder entfernen Sie diese</translation>
    </message>
    <message>
        <source>the world, its assets, the scenario or Populace has changed since these rows were written; name another file, or remove this one</source>
        <translation>die Welt, ihre Assets, das Szenario oder Populace haben sich geändert, seit diese Zeilen geschrieben wurden; nennen Sie eine andere Datei oder entfernen Sie diese</translation>
    </message>
    <message>
        <source>cannot write it: {}</source>
        <translation>Schreiben nicht möglich: {}</translation>
    </message>
    <message>
        <source>the cut of {} no longer fits, since the clip now lasts {:.2f} s; set it again</source>
        <translation>der Zuschnitt von {} passt nicht mehr, da der Clip jetzt {:.2Lf} s dauert; legen Sie ihn neu fest</translation>
    </message>
    <message>
        <source>the foot contacts of {} were edited for its earlier version; check them</source>
        <translation>die Fußkontakte von {} wurden für die frühere Version bearbeitet; prüfen Sie sie</translation>
    </message>
    <message>
        <source>Reimport {}</source>
        <translation>{} erneut importieren</translation>
    </message>
    <message>
        <source>several entries came from a file called {}, so none is replaced; relink the right one in the editor</source>
        <translation>mehrere Einträge stammen aus einer Datei namens {}, daher wird keiner ersetzt; verknüpfen Sie den richtigen im Editor neu</translation>
    </message>
    <message>
        <source>{} came from a different file called {}, and is kept; to replace it, relink it or import with --replace</source>
        <translation>{} stammt aus einer anderen Datei namens {} und bleibt erhalten; verknüpfen Sie den Eintrag neu oder importieren Sie mit --replace, um ihn zu ersetzen</translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation>Quellordner</translation>
    </message>
    <message>
        <source>Tells sources of one name apart: a path from the world&apos;s folder, or a fingerprint of a folder that is far from it.</source>
        <translation>Unterscheidet gleichnamige Quellen: ein Pfad vom Ordner der Welt aus oder ein Fingerabdruck eines weit entfernten Ordners.</translation>
    </message>
    <message>
        <source>cannot make this folder: {}</source>
        <translation>dieser Ordner lässt sich nicht anlegen: {}</translation>
    </message>
    <message>
        <source>cannot write in its folder: {}</source>
        <translation>in den Ordner der Datei kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>this is not an ordinary file, so it cannot be written</source>
        <translation>dies ist keine gewöhnliche Datei und kann daher nicht geschrieben werden</translation>
    </message>
    <message>
        <source>the output would replace this file, which is an input; choose another name</source>
        <translation>die Ausgabe würde diese Eingabedatei ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the output would replace this file, which is of another kind; choose another name, or remove it</source>
        <translation>die Ausgabe würde diese Datei anderer Art ersetzen; wählen Sie einen anderen Namen oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>two outputs would go to this file; give each its own</source>
        <translation>zwei Ausgaben würden in diese Datei gehen; geben Sie jeder eine eigene</translation>
    </message>
    <message>
        <source>cannot write the standard output: {}</source>
        <translation>die Standardausgabe lässt sich nicht schreiben: {}</translation>
    </message>
    <message>
        <source>frame {} follows frame {}; those between are interpolated</source>
        <translation>Frame {} folgt auf Frame {}; die dazwischen werden interpoliert</translation>
    </message>
    <message>
        <source>Choose a folder that the models may take textures and other files from</source>
        <translation>Wählen Sie einen Ordner, aus dem die Modelle Texturen und andere Dateien nehmen dürfen</translation>
    </message>
    <message>
        <source>Import with a Searc&amp;h Path…</source>
        <translation>Mit Suc&amp;hpfad importieren…</translation>
    </message>
    <message>
        <source>{} was not read, since it is outside the model&apos;s folder, in {}; copy it beside the model, or add its folder to the search path</source>
        <translation>{} wurde nicht gelesen, da die Datei außerhalb des Modellordners liegt, in {}; kopieren Sie sie neben das Modell oder nehmen Sie ihren Ordner in den Suchpfad auf</translation>
    </message>
    <message>
        <source>The world was saved, but these files still have the old names.</source>
        <translation>Die Welt wurde gespeichert, aber diese Dateien enthalten noch die alten Namen.</translation>
    </message>
    <message>
        <source>Original name</source>
        <translation>Ursprünglicher Name</translation>
    </message>
    <message>
        <source>Its id before it was first renamed. Its random values and its memory go by this.</source>
        <translation>Sein Name vor der ersten Umbenennung. Seine Zufallswerte und sein Gedächtnis richten sich danach.</translation>
    </message>
    <message>
        <source>The inhabitant&apos;s original id, if it has been renamed.</source>
        <translation>Der ursprüngliche Name des Bewohners, falls er umbenannt wurde.</translation>
    </message>
    <message>
        <source>Offer as avatar</source>
        <translation>Als Avatar anbieten</translation>
    </message>
    <message>
        <source>Publishes it for visitors to wear, even if nothing in the world uses it.</source>
        <translation>Veröffentlicht es als Körper für Besucher, auch wenn nichts in der Welt es verwendet.</translation>
    </message>
    <message>
        <source>Preparing the world…</source>
        <translation>Die Welt wird vorbereitet…</translation>
    </message>
    <message>
        <source>Mark parts of {}</source>
        <translation>Teile von {} markieren</translation>
    </message>
    <message>
        <source>A flight that rises one storey.</source>
        <translation>Eine Treppe, die ein Stockwerk hoch führt.</translation>
    </message>
    <message>
        <source>A deck on posts, to walk on and under.</source>
        <translation>Ein Deck auf Pfosten, auf und unter dem man gehen kann.</translation>
    </message>
    <message>
        <source>A footbridge, to walk over and under.</source>
        <translation>Eine Fußgängerbrücke, über und unter der man gehen kann.</translation>
    </message>
    <message>
        <source>A house with a doorway, and stairs between its storeys.</source>
        <translation>Ein Haus mit Eingang und Treppen zwischen den Stockwerken.</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>An area that people prefer.</source>
        <translation>Ein Bereich, den man bevorzugt.</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Rasen</translation>
    </message>
    <message>
        <source>An area that people cross only to save a long way round.</source>
        <translation>Ein Bereich, den man nur quert, um einen langen Umweg zu sparen.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>An area that people shun.</source>
        <translation>Ein Bereich, den man meidet.</translation>
    </message>
    <message>
        <source>People climb it one way at a time.</source>
        <translation>Sie wird jeweils nur in einer Richtung benutzt.</translation>
    </message>
    <message>
        <source>It carries people from the first click to the second.</source>
        <translation>Sie befördert vom ersten Klick zum zweiten.</translation>
    </message>
    <message>
        <source>Its car shuttles between two floors.</source>
        <translation>Seine Kabine pendelt zwischen zwei Etagen.</translation>
    </message>
    <message>
        <source>No way on from here</source>
        <translation>Von hier geht es nicht weiter</translation>
    </message>
    <message>
        <source>No way: %1</source>
        <translation>Kein Weg: %1</translation>
    </message>
    <message>
        <source>DXF floor plan</source>
        <translation>DXF-Grundriss</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Y is up</source>
        <translation>Y zeigt nach oben</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z zeigt nach oben</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Centre it: it lies %L1 km out</source>
        <translation>Zentrieren: es liegt %L1 km entfernt</translation>
    </message>
    <message>
        <source>Read like this, %1 cannot be placed. Centre it, or choose other units.</source>
        <translation>So gelesen lässt sich %1 nicht platzieren. Zentrieren Sie es oder wählen Sie andere Einheiten.</translation>
    </message>
    <message>
        <source>Preparing the level: %p%</source>
        <translation>Level wird vorbereitet: %p%</translation>
    </message>
    <message>
        <source>The floor that the views show and edit</source>
        <translation>Die Etage, die die Ansichten zeigen und bearbeiten</translation>
    </message>
    <message>
        <source>Hide everything above a height</source>
        <translation>Alles oberhalb einer Höhe ausblenden</translation>
    </message>
    <message>
        <source>Cutaway height</source>
        <translation>Schnitthöhe</translation>
    </message>
    <message>
        <source>Floor &amp;Up</source>
        <translation>Etage &amp;höher</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Floor &amp;Down</source>
        <translation>Etage &amp;tiefer</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;All Floors</source>
        <translation>&amp;Alle Etagen</translation>
    </message>
    <message>
        <source>Floor at %L1 m</source>
        <translation>Etage auf %L1 m</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>Alle Etagen</translation>
    </message>
    <message>
        <source>Mark Parts of a M&amp;odel…</source>
        <translation>Teile eines M&amp;odells markieren…</translation>
    </message>
    <message>
        <source>Floo&amp;rs</source>
        <translation>Eta&amp;gen</translation>
    </message>
    <message>
        <source>Unmarked</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>Not solid</source>
        <translation>Nicht fest</translation>
    </message>
    <message>
        <source>Not walkable</source>
        <translation>Nicht begehbar</translation>
    </message>
    <message>
        <source>Mark Parts of a Model</source>
        <translation>Teile eines Modells markieren</translation>
    </message>
    <message>
        <source>Click a part in a view, or choose some here. Then mark them.</source>
        <translation>Klicken Sie in einer Ansicht auf ein Teil oder wählen Sie hier welche aus. Markieren Sie sie dann.</translation>
    </message>
    <message>
        <source>Find a part</source>
        <translation>Teil suchen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Marked as</source>
        <translation>Markiert als</translation>
    </message>
    <message>
        <source>Centre it on the ground</source>
        <translation>Auf dem Boden zentrieren</translation>
    </message>
    <message>
        <source>Walls from a Floor Plan</source>
        <translation>Mauern aus einem Grundriss</translation>
    </message>
    <message>
        <source>Add Walls</source>
        <translation>Mauern hinzufügen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Fußhöhe</translation>
    </message>
    <message numerus="yes">
        <source>{} wall, on {:.1f} × {:.1f} m</source>
        <comment>{} walls, on {:.1f} × {:.1f} m</comment>
        <translation>
            <numerusform>{} Mauer auf {:.1Lf} × {:.1Lf} m</numerusform>
            <numerusform>{} Mauern auf {:.1Lf} × {:.1Lf} m</numerusform>
        </translation>
    </message>
    <message>
        <source>No walls: %1.</source>
        <translation>Keine Mauern: %1.</translation>
    </message>
    <message>
        <source>Draw an Area</source>
        <translation>Bereich zeichnen</translation>
    </message>
    <message>
        <source>Paint an Area</source>
        <translation>Bereich malen</translation>
    </message>
    <message>
        <source>&amp;Link Two Floors</source>
        <translation>Zwei Etagen ver&amp;knüpfen</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner of the area  ·  Esc finishes</source>
        <translation>Ziehen Sie ein Rechteck oder klicken Sie jede Ecke des Bereichs an  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click the next corner  ·  Click the first again to close the area  ·  Esc cancels</source>
        <translation>Nächste Ecke anklicken  ·  Ein Klick auf die erste schließt den Bereich  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>%L1 × %L2 m</source>
        <translation>%L1 × %L2 m</translation>
    </message>
    <message>
        <source>Click the floor where they get off  ·  Esc cancels</source>
        <translation>Klicken Sie auf die Stelle des Ausstiegs  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Click the floor where people get on  ·  Esc cancels</source>
        <translation>Klicken Sie auf die Stelle des Einstiegs  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>it is a binary DXF or a DWG file; save it as ASCII DXF</source>
        <translation>dies ist eine binäre DXF- oder eine DWG-Datei; speichern Sie sie als ASCII-DXF</translation>
    </message>
    <message>
        <source>it has over {} lines, or a block that contains itself; export only the walls of one floor</source>
        <translation>die Datei hat über {} Linien oder einen Block, der sich selbst enthält; exportieren Sie nur die Mauern einer Etage</translation>
    </message>
    <message>
        <source>it has no lines, polylines, arcs or circles in model space; export the floor plan as a 2D drawing in ASCII DXF</source>
        <translation>die Datei hat keine Linien, Polylinien, Bögen oder Kreise im Modellbereich; exportieren Sie den Grundriss als 2D-Zeichnung in ASCII-DXF</translation>
    </message>
    <message>
        <source>the file is cut short, so walls may be missing; export it again</source>
        <translation>die Datei ist abgeschnitten, daher können Mauern fehlen; exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>no layer is named like walls; choose with --layers from {}</source>
        <translation>keine Ebene ist nach Mauern benannt; wählen Sie mit --layers aus {}</translation>
    </message>
    <message>
        <source>it has no lines on a layer {}; choose from {}</source>
        <translation>es gibt keine Linien auf einer Ebene {}; wählen Sie aus {}</translation>
    </message>
    <message>
        <source>it states no units that fit its size, so it was read in {}; if that is wrong, give --units</source>
        <translation>die Datei nennt keine zur Größe passenden Einheiten und wurde daher in {} gelesen; geben Sie --units an, falls das falsch ist</translation>
    </message>
    <message>
        <source>An imported terrain or level. It replaces the flat ground that it covers.</source>
        <translation>Ein importiertes Gelände oder Level. Es ersetzt den flachen Boden, den es bedeckt.</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>From millimetres</source>
        <translation>Aus Millimetern</translation>
    </message>
    <message>
        <source>From centimetres</source>
        <translation>Aus Zentimetern</translation>
    </message>
    <message>
        <source>From inches</source>
        <translation>Aus Zoll</translation>
    </message>
    <message>
        <source>From feet</source>
        <translation>Aus Fuß</translation>
    </message>
    <message>
        <source>The height of the floor that it stands on. By default it stands on the ground.</source>
        <translation>Die Höhe der Etage, auf der sie steht. Standardmäßig steht sie auf dem Boden.</translation>
    </message>
    <message>
        <source>The height above its floor. Taller inhabitants see over the wall.</source>
        <translation>Die Höhe über ihrer Etage. Größere Bewohner sehen über die Mauer.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>House with rooms</source>
        <translation>Haus mit Räumen</translation>
    </message>
    <message>
        <source>Part of a model</source>
        <translation>Teil eines Modells</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Teil von</translation>
    </message>
    <message>
        <source>The prop whose model it is taken from. It goes wherever that prop is.</source>
        <translation>Das Requisit, aus dessen Modell es stammt. Es folgt diesem Requisit.</translation>
    </message>
    <message>
        <source>The name of an object in that model.</source>
        <translation>Der Name eines Objekts in diesem Modell.</translation>
    </message>
    <message>
        <source>It blocks movement and sight. Solid water is a tank.</source>
        <translation>Es versperrt Weg und Sicht. Festes Wasser ist ein Becken.</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>Begehbar</translation>
    </message>
    <message>
        <source>People may step onto it and stand on it.</source>
        <translation>Man darf es betreten und darauf stehen.</translation>
    </message>
    <message>
        <source>Railings</source>
        <translation>Geländer</translation>
    </message>
    <message>
        <source>It has a handrail along each side.</source>
        <translation>Es hat auf jeder Seite einen Handlauf.</translation>
    </message>
    <message>
        <source>area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>The species that this cost is for, with those that extend it.</source>
        <translation>Die Art, für die diese Kosten gelten, samt den von ihr abgeleiteten.</translation>
    </message>
    <message>
        <source>What a metre here is worth to them, in metres of bare ground.</source>
        <translation>Was ein Meter hier für sie zählt, in Metern bloßen Bodens.</translation>
    </message>
    <message>
        <source>Its middle. The height picks its floor.</source>
        <translation>Seine Mitte. Die Höhe wählt die Etage.</translation>
    </message>
    <message>
        <source>A painted area is a disc round each of its points.</source>
        <translation>Ein gemalter Bereich besteht aus einer Scheibe um jeden seiner Punkte.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Its corners, or the centres of its discs, relative to its position and heading.</source>
        <translation>Seine Ecken oder die Mitten seiner Scheiben, bezogen auf Position und Richtung.</translation>
    </message>
    <message>
        <source>The radius of each disc.</source>
        <translation>Der Radius jeder Scheibe.</translation>
    </message>
    <message>
        <source>What a metre here is worth, in metres of bare ground. People prefer an area below 1, and shun one above.</source>
        <translation>Was ein Meter hier zählt, in Metern bloßen Bodens. Ein Bereich unter 1 wird bevorzugt, einer darüber gemieden.</translation>
    </message>
    <message>
        <source>Costs by species</source>
        <translation>Kosten je Art</translation>
    </message>
    <message>
        <source>Replaces the cost for some species.</source>
        <translation>Ersetzt die Kosten für einzelne Arten.</translation>
    </message>
    <message>
        <source>Colours the floor. By default visitors cannot see the area.</source>
        <translation>Färbt den Boden. Standardmäßig sehen Besucher den Bereich nicht.</translation>
    </message>
    <message>
        <source>An escalator runs one way. A ladder and a lift are taken both ways.</source>
        <translation>Eine Rolltreppe läuft in einer Richtung. Leiter und Aufzug werden in beiden benutzt.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Escalator</source>
        <translation>Rolltreppe</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>Where people stand to get on. The height picks the floor.</source>
        <translation>Wo man zum Einsteigen steht. Die Höhe wählt die Etage.</translation>
    </message>
    <message>
        <source>Where they get off. The height picks the floor.</source>
        <translation>Wo man aussteigt. Die Höhe wählt die Etage.</translation>
    </message>
    <message>
        <source>By default 0.5 on a ladder, 0.65 on an escalator and 1 in a lift.</source>
        <translation>Standardmäßig 0,5 auf einer Leiter, 0,65 auf einer Rolltreppe und 1 im Aufzug.</translation>
    </message>
    <message>
        <source>How long the lift stays at each end.</source>
        <translation>Wie lange der Aufzug an jedem Ende hält.</translation>
    </message>
    <message>
        <source>set its scale to {:g}, or import it again with --units {}</source>
        <translation>setzen Sie die Skalierung auf {:g} oder importieren Sie es erneut mit --units {}</translation>
    </message>
    <message>
        <source>import it again with --units {}</source>
        <translation>importieren Sie es erneut mit --units {}</translation>
    </message>
    <message>
        <source>seems to be in {}, since it is {:.0f} m high, and would then be {:.1f} m; {}</source>
        <translation>scheint in {} zu sein, da es {:.0f} m hoch ist und dann {:.1Lf} m hoch wäre; {}</translation>
    </message>
    <message>
        <source>seems to have Z up, since its floors face that way; import it again with --up z, or use Convert from Z-Up in the editor</source>
        <translation>scheint Z nach oben zu haben, da seine Böden dorthin zeigen; importieren Sie es erneut mit --up z oder wählen Sie im Editor „Z-Achse nach oben drehen“</translation>
    </message>
    <message>
        <source>lies {:.1f} km from its origin; import it again with --centre</source>
        <translation>liegt {:.1Lf} km vom Ursprung entfernt; importieren Sie es erneut mit --centre</translation>
    </message>
    <message>
        <source>is {:.1f} km across, and the limit for a level is {:g} km; crop it, or if it is in millimetres import it again with --units mm</source>
        <translation>misst {:.1Lf} km, und die Grenze für ein Level liegt bei {:g} km; beschneiden Sie es oder importieren Sie es mit --units mm, falls es in Millimetern ist</translation>
    </message>
    <message>
        <source>has no floor: no face is flat and wide enough to stand on; export it with its floors and Y up, or if the ground is to be its floor, place it as a prop that is not walkable</source>
        <translation>hat keinen Fußboden: keine Fläche ist flach und breit genug zum Stehen; exportieren Sie es mit Fußböden und Y nach oben, oder platzieren Sie es als nicht begehbares Requisit, wenn der Boden sein Fußboden sein soll</translation>
    </message>
    <message>
        <source>the model {}</source>
        <translation>das Modell {}</translation>
    </message>
    <message>
        <source>no layer with lines is chosen</source>
        <translation>es ist keine Ebene mit Linien gewählt</translation>
    </message>
    <message>
        <source>those layers have {} lines, and the limit is {}; choose fewer layers</source>
        <translation>diese Ebenen haben {} Linien, und die Grenze liegt bei {}; wählen Sie weniger Ebenen</translation>
    </message>
    <message>
        <source>in {} the plan is {:.1f} km across, and the limit is {:g} km; choose other units, or fewer layers</source>
        <translation>in {} misst der Grundriss {:.1Lf} km, und die Grenze liegt bei {:g} km; wählen Sie andere Einheiten oder weniger Ebenen</translation>
    </message>
    <message>
        <source>the plan lies {:.1f} km from its origin, beyond the largest ground; centre it (--centre)</source>
        <translation>der Grundriss liegt {:.1Lf} km vom Ursprung entfernt, jenseits des größten Bodens; zentrieren Sie ihn (--centre)</translation>
    </message>
    <message>
        <source>in {} every line is shorter than 1 cm; choose other units</source>
        <translation>in {} ist jede Linie kürzer als 1 cm; wählen Sie andere Einheiten</translation>
    </message>
    <message>
        <source>the gap at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m wide, which is {:.2f} m too narrow</source>
        <translation>die Lücke bei ({:.1f}, {:.1f}, {:.1f}) ist {:.2Lf} m breit und damit {:.2Lf} m zu schmal</translation>
    </message>
    <message>
        <source>the headroom at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m, which is {:.2f} m too low</source>
        <translation>die lichte Höhe bei ({:.1f}, {:.1f}, {:.1f}) beträgt {:.2Lf} m und ist damit {:.2Lf} m zu niedrig</translation>
    </message>
    <message>
        <source>the step at ({:.1f}, {:.1f}, {:.1f}) is {:.2f} m, which is {:.2f} m too high</source>
        <translation>die Stufe bei ({:.1f}, {:.1f}, {:.1f}) misst {:.2Lf} m und ist damit {:.2Lf} m zu hoch</translation>
    </message>
    <message>
        <source>the slope at ({:.1f}, {:.1f}, {:.1f}) is {:.0f}°, which is {:.0f}° too steep</source>
        <translation>der Hang bei ({:.1f}, {:.1f}, {:.1f}) hat {:.0f}° und ist damit {:.0f}° zu steil</translation>
    </message>
    <message>
        <source>paths near ({:.0f}, {:.0f}) may be missing, since the scenery there is too intricate ({}); simplify it, or mark its details as not solid</source>
        <translation>nahe ({:.0f}, {:.0f}) können Wege fehlen, da die Szenerie dort zu verwickelt ist ({}); vereinfachen Sie sie oder markieren Sie Details als nicht fest</translation>
    </message>
    <message>
        <source>has no path to ({:g}, {:g}) on its route, since {}</source>
        <translation>hat auf seiner Route keinen Weg nach ({:g}, {:g}): {}</translation>
    </message>
    <message>
        <source>{} has an end where nobody can stand; move it onto a floor, clear of walls</source>
        <translation>{} hat ein Ende, an dem niemand stehen kann; setzen Sie es abseits von Mauern auf eine Etage</translation>
    </message>
    <message>
        <source>It is on a ladder, an escalator or a lift.</source>
        <translation>Er ist auf einer Leiter, einer Rolltreppe oder in einem Aufzug.</translation>
    </message>
    <message>
        <source>There is no path to {}, so it goes as near as it can.</source>
        <translation>Es gibt keinen Weg nach {}, also geht er so nah heran wie möglich.</translation>
    </message>
    <message>
        <source>Its way to {} is by {}.</source>
        <translation>Sein Weg nach {} führt über {}.</translation>
    </message>
    <message>
        <source>The straight line to {} is blocked, so it goes round.</source>
        <translation>Der gerade Weg nach {} ist versperrt, also geht er außen herum.</translation>
    </message>
    <message>
        <source>{} starts inside {}, and is moved to the floor at {:.1f} m; move one of them</source>
        <translation>{} beginnt in {} und wird auf die Etage auf {:.1Lf} m versetzt; verschieben Sie eines von beiden</translation>
    </message>
    <message>
        <source>{} has nowhere to stand, and is moved to the floor at {:.1f} m; move it</source>
        <translation>{} kann dort nicht stehen und wird auf die Etage auf {:.1Lf} m versetzt; verschieben Sie ihn</translation>
    </message>
    <message>
        <source>{} has no floor at {:.1f} m, and is moved to the one at {:.1f} m; set its height</source>
        <translation>{} hat auf {:.1Lf} m keine Etage und wird auf die auf {:.1Lf} m versetzt; legen Sie seine Höhe fest</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>{} is ignored, since a world&apos;s areas may have at most {} different costs; give it the same costs as another</source>
        <translation>{} wird ignoriert, da die Bereiche einer Welt höchstens {} verschiedene Kosten haben dürfen; geben Sie ihm die Kosten eines anderen</translation>
    </message>
    <message>
        <source>{} is the part {} of {}, whose model has no such part; choose another</source>
        <translation>{} ist das Teil {} von {}, dessen Modell kein solches Teil hat; wählen Sie ein anderes</translation>
    </message>
    <message>
        <source>the model is over the limit of {} triangles; simplify it, or split it into several files</source>
        <translation>das Modell überschreitet die Grenze von {} Dreiecken; vereinfachen Sie es oder teilen Sie es auf mehrere Dateien auf</translation>
    </message>
    <message>
        <source>The townhouse</source>
        <translation>Das Stadthaus</translation>
    </message>
    <message>
        <source>A house of three floors to walk into, a footbridge over the road, and a terrace with a lift.</source>
        <translation>Ein begehbares Haus mit drei Etagen, eine Brücke über die Straße und eine Terrasse mit Aufzug.</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>steckte</translation>
    </message>
    <message>
        <source>%L1 forward, %L2 back, %L3/s</source>
        <translation>%L1 vor, %L2 zurück, %L3/s</translation>
    </message>
    <message>
        <source>from %L1 persons/m²</source>
        <translation>ab %L1 Personen/m²</translation>
    </message>
    <message>
        <source>from %L1 persons/(m·s)</source>
        <translation>ab %L1 Personen/(m·s)</translation>
    </message>
    <message>
        <source>stuck %L1× or more</source>
        <translation>mindestens %L1× festgesteckt</translation>
    </message>
    <message>
        <source>%1 is stuck at (%2, %3).</source>
        <translation>%1 steckt bei (%2; %3) fest.</translation>
    </message>
    <message>
        <source>%1 is stuck at (%2, %3), waiting for %4.</source>
        <translation>%1 steckt bei (%2; %3) fest und wartet auf %4.</translation>
    </message>
    <message>
        <source>%1 If the size is wrong, choose other units below.</source>
        <translation>%1 Stimmt die Größe nicht, wählen Sie unten eine andere Einheit.</translation>
    </message>
    <message>
        <source>Export &amp;Counts…</source>
        <translation>Zählun&amp;gen exportieren…</translation>
    </message>
    <message>
        <source>Export the counts</source>
        <translation>Zählungen exportieren</translation>
    </message>
    <message>
        <source>Counting Line</source>
        <translation>Zähllinie</translation>
    </message>
    <message>
        <source>&amp;Density</source>
        <translation>&amp;Dichte</translation>
    </message>
    <message>
        <source>How many people are on each square metre</source>
        <translation>Wie viele Personen auf jedem Quadratmeter sind</translation>
    </message>
    <message>
        <source>F&amp;low</source>
        <translation>F&amp;luss</translation>
    </message>
    <message>
        <source>Which way people walk, and how many</source>
        <translation>Wohin die Leute gehen, und wie viele</translation>
    </message>
    <message>
        <source>St&amp;uck</source>
        <translation>Sta&amp;u</translation>
    </message>
    <message>
        <source>Where people got stuck in this take</source>
        <translation>Wo Leute in diesem Take feststeckten</translation>
    </message>
    <message>
        <source>Click where the counting line ends  ·  Esc cancels</source>
        <translation>Auf das Ende der Zähllinie klicken  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Click where the counting line starts, or drag along it  ·  Esc finishes</source>
        <translation>Auf den Anfang der Zähllinie klicken oder an ihr entlangziehen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>its external references on {} were left out; if they hold walls, bind them</source>
        <translation>die externen Referenzen auf {} wurden ausgelassen; binden Sie sie, falls sie Mauern enthalten</translation>
    </message>
    <message>
        <source>its {} entities on {} were left out; if they are walls, explode, flatten or trace them into lines</source>
        <translation>die Objekte vom Typ {} auf {} wurden ausgelassen; falls es Mauern sind, lösen Sie sie in Linien auf, ebnen Sie sie ein oder zeichnen Sie sie nach</translation>
    </message>
    <message>
        <source>The line&apos;s start point. Seen from here, forward is from right to left.</source>
        <translation>Der Anfangspunkt der Linie. Von hier aus gesehen ist vorwärts von rechts nach links.</translation>
    </message>
    <message>
        <source>The line&apos;s end point.</source>
        <translation>Der Endpunkt der Linie.</translation>
    </message>
    <message>
        <source>It counts on the floor that is nearest to this height at its middle.</source>
        <translation>Sie zählt auf dem Boden, der in ihrer Mitte dieser Höhe am nächsten ist.</translation>
    </message>
    <message>
        <source>counting line</source>
        <translation>Zähllinie</translation>
    </message>
    <message>
        <source>Counting lines</source>
        <translation>Zähllinien</translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>The headway that a walker keeps to whoever is ahead. Haste and fear shorten it.</source>
        <translation>Der zeitliche Abstand, den ein Gehender zum Vordermann hält. Eile und Angst verkürzen ihn.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Those who share the route spread over this width, where there is room.</source>
        <translation>Wer die Route teilt, verteilt sich über diese Breite, wo Platz ist.</translation>
    </message>
    <message>
        <source>the expectation {} does not say what is expected; use &apos;is above #&apos;, &apos;is below #&apos; or &apos;is between # and #&apos;, with the lower number first</source>
        <translation>die Erwartung {} sagt nicht, was erwartet wird; verwenden Sie &apos;is above #&apos;, &apos;is below #&apos; oder &apos;is between # and #&apos;, die kleinere Zahl zuerst</translation>
    </message>
    <message>
        <source>the expectation {} needs a distance above 0</source>
        <translation>die Erwartung {} braucht einen Abstand über 0</translation>
    </message>
    <message>
        <source>the world has no counting line called {}</source>
        <translation>die Welt hat keine Zähllinie namens {}</translation>
    </message>
    <message>
        <source>too few crossed the line to measure a flow</source>
        <translation>zu wenige überquerten die Linie, um einen Fluss zu messen</translation>
    </message>
    <message>
        <source>nobody was there to be measured</source>
        <translation>es war niemand da, der sich messen ließ</translation>
    </message>
    <message>
        <source>the count was {:.0f}</source>
        <translation>gezählt wurden {:.0f}</translation>
    </message>
    <message>
        <source>the flow was {:.2f} persons/s</source>
        <translation>der Fluss betrug {:.2Lf} Personen/s</translation>
    </message>
    <message>
        <source>the mean speed was {:.2f} m/s</source>
        <translation>die mittlere Geschwindigkeit betrug {:.2Lf} m/s</translation>
    </message>
    <message>
        <source>the density was {:.2f} persons/m²</source>
        <translation>die Dichte betrug {:.2Lf} Personen/m²</translation>
    </message>
    <message>
        <source>the model could be in two units; choose with --units {} or --units {}. {}</source>
        <translation>für das Modell kommen zwei Einheiten in Frage; wählen Sie mit --units {} oder --units {}. {}</translation>
    </message>
    <message>
        <source>Little in it has a person&apos;s size to tell its units by: it is {:.0f} m across in {}, and {:.0f} m in {}.</source>
        <translation>Wenig daran hat Menschenmaß, das die Einheit verriete: Es misst {:.0f} m ({}) oder {:.0f} m ({}).</translation>
    </message>
    <message>
        <source>{} got stuck</source>
        <translation>{} steckte fest</translation>
    </message>
    <message>
        <source>{} got stuck, waiting for {}</source>
        <translation>{} steckte fest und wartete auf {}</translation>
    </message>
    <message>
        <source>{} got stuck, first at {:.1f} s near ({:.1f}, {:.1f}, {:.1f}).</source>
        <translation>Festgesteckt: {}, zuerst nach {:.1Lf} s bei ({:.1Lf}; {:.1Lf}; {:.1Lf}).</translation>
    </message>
    <message>
        <source>It goes round those who stand in its way to {}.</source>
        <translation>Er umgeht die, die ihm auf dem Weg nach {} im Weg stehen.</translation>
    </message>
    <message>
        <source>right of way</source>
        <translation>Vorrang</translation>
    </message>
    <message>
        <source>It is stuck, and has made no progress for {:.0f} s.</source>
        <translation>Er steckt fest und kommt seit {:.0f} s nicht voran.</translation>
    </message>
    <message>
        <source>It has stopped beside {}, as near to its goal as the others there allow.</source>
        <translation>Er hat neben {} angehalten, so nah am Ziel, wie es die anderen dort zulassen.</translation>
    </message>
    <message>
        <source>It walks round {} and the others at its goal, to where there is room.</source>
        <translation>Er geht um {} und die anderen am Ziel herum, dorthin, wo Platz ist.</translation>
    </message>
    <message>
        <source>It is waiting for {}, who has the right of way.</source>
        <translation>Er wartet auf {} und lässt den Vortritt.</translation>
    </message>
    <message>
        <source>It is making way for {}.</source>
        <translation>Er macht Platz für {}.</translation>
    </message>
    <message>
        <source>It is waiting for {}, and there is no way round.</source>
        <translation>Er wartet auf {}, und es gibt keinen Umweg.</translation>
    </message>
    <message>
        <source>It is waiting for {}, who is in its way.</source>
        <translation>Er wartet, weil {} im Weg steht.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Eighty people at each of five doors, with counting lines. Its tests compare crowds with measured ones.</source>
        <translation>Je achtzig Personen an fünf Türen, mit Zähllinien. Die Tests vergleichen Menschenmengen mit gemessenen.</translation>
    </message>
    <message>
        <source>this model is an animal, and clips pass only between human figures; import it, and it plays its own</source>
        <translation>dieses Modell ist ein Tier, und Clips lassen sich nur zwischen menschlichen Figuren übertragen; importieren Sie es, dann spielt es seine eigenen</translation>
    </message>
    <message>
        <source>What kind of figure it is. By default that is recognised from its shape. A creature plays only its own clips.</source>
        <translation>Welche Art von Figur es ist. Standardmäßig wird das an der Form erkannt. Ein Tier spielt nur seine eigenen Clips.</translation>
    </message>
    <message>
        <source>the map {}</source>
        <translation>die Textur {}</translation>
    </message>
    <message>
        <source>UV sets beyond the first {}</source>
        <translation>UV-Sätze nach den ersten {}</translation>
    </message>
    <message>
        <source>vertex colours beyond the first set</source>
        <translation>Vertexfarben nach dem ersten Satz</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>it moves no joint of the model</source>
        <translation>sie bewegt kein Gelenk des Modells</translation>
    </message>
    <message>
        <source>the model&apos;s morph targets move over {} vertices in all; export fewer of them</source>
        <translation>die Morph-Ziele des Modells bewegen insgesamt über {} Vertices; exportieren Sie weniger davon</translation>
    </message>
    <message>
        <source>these features of the file were left out: {}</source>
        <translation>diese Bestandteile der Datei wurden weggelassen: {}</translation>
    </message>
    <message>
        <source>the model has over {} materials; join those that are alike</source>
        <translation>das Modell hat über {} Materialien; fassen Sie gleiche zusammen</translation>
    </message>
    <message>
        <source>a {} is out of range</source>
        <translation>ein Wert von {} liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>an accessor runs past the end of its buffer view</source>
        <translation>ein Accessor reicht über das Ende seiner Buffer-View hinaus</translation>
    </message>
    <message>
        <source>its {} data is damaged</source>
        <translation>seine {}-Daten sind beschädigt</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>es ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is neither JSON nor GLB</source>
        <translation>es ist weder JSON noch GLB</translation>
    </message>
    <message>
        <source>the model unpacks to over {} MB; simplify it, or split it into several files</source>
        <translation>das Modell belegt entpackt über {} MB; vereinfachen Sie es, oder teilen Sie es auf mehrere Dateien auf</translation>
    </message>
    <message>
        <source>a buffer is shorter than its views need</source>
        <translation>ein Puffer ist kürzer, als seine Views verlangen</translation>
    </message>
    <message>
        <source>the buffer {} was not found; put it beside the model</source>
        <translation>der Puffer {} wurde nicht gefunden; legen Sie ihn neben das Modell</translation>
    </message>
    <message>
        <source>an embedded file is not valid Base64</source>
        <translation>eine eingebettete Datei ist kein gültiges Base64</translation>
    </message>
    <message>
        <source>a {} has a value of the wrong type</source>
        <translation>ein Wert von {} hat den falschen Typ</translation>
    </message>
    <message>
        <source>it names an item that its {} do not have</source>
        <translation>es nennt einen Eintrag, den es in {} nicht gibt</translation>
    </message>
    <message>
        <source>specular colours</source>
        <translation>Glanzfarben</translation>
    </message>
    <message>
        <source>a node has two parents, or is its own ancestor</source>
        <translation>ein Knoten hat zwei Eltern oder ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>a mesh has fewer values of {} than it has vertices</source>
        <translation>ein Mesh hat weniger Werte von {} als Vertices</translation>
    </message>
    <message>
        <source>faces that name a vertex which their mesh does not have</source>
        <translation>Flächen, die einen Vertex nennen, den ihr Mesh nicht hat</translation>
    </message>
    <message>
        <source>a vertex names a joint that its skin does not have</source>
        <translation>ein Vertex nennt ein Gelenk, das sein Skin nicht hat</translation>
    </message>
    <message>
        <source>extra vertex colours ({})</source>
        <translation>weitere Vertexfarben ({})</translation>
    </message>
    <message>
        <source>extra UV sets ({})</source>
        <translation>weitere UV-Sätze ({})</translation>
    </message>
    <message>
        <source>the UVs and colours of morph targets</source>
        <translation>die UVs und Farben von Morph-Zielen</translation>
    </message>
    <message>
        <source>the file requires {}, which Populace cannot read; export it without that</source>
        <translation>die Datei setzt {} voraus, was Populace nicht lesen kann; exportieren Sie sie ohne das</translation>
    </message>
    <message>
        <source>a skin has a joint that is not in its scene</source>
        <translation>ein Skin hat ein Gelenk, das nicht in seiner Szene ist</translation>
    </message>
    <message>
        <source>a skin has fewer bind matrices than joints</source>
        <translation>ein Skin hat weniger Bind-Matrizen als Gelenke</translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation>eine Animation hat weniger Werte als Keys</translation>
    </message>
    <message>
        <source>scenes other than the default one</source>
        <translation>andere Szenen als die Standardszene</translation>
    </message>
    <message>
        <source>skin weights beyond the {} strongest of a vertex</source>
        <translation>Skin-Gewichte über die {} stärksten eines Vertex hinaus</translation>
    </message>
    <message>
        <source>it is over the limit of {0} by {0} texels; make it smaller</source>
        <translation>sie überschreitet die Grenze von {0} mal {0} Texeln; verkleinern Sie sie</translation>
    </message>
    <message>
        <source>the largest textures were made smaller, to fit the limit of {} million texels in a model</source>
        <translation>die größten Texturen wurden verkleinert, um die Grenze von {} Millionen Texeln je Modell einzuhalten</translation>
    </message>
    <message>
        <source>Click the floor to hang a lamp above it. Lamps shine in the realistic look</source>
        <translation>Auf den Boden klicken, um darüber eine Lampe aufzuhängen. Lampen leuchten in der realistischen Darstellung</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>of a world&apos;s pictures</comment>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Flat tones and outlines, or physically based shading with lamps. Importing a level chooses the realistic look, if none was chosen.</source>
        <translation>Flache Farbtöne mit Umrissen oder physikalisch basierte Schattierung mit Lampen. Der Import eines Levels wählt die realistische Darstellung, wenn noch keine gewählt ist.</translation>
    </message>
    <message>
        <source>Cartoon</source>
        <translation>Zeichentrick</translation>
    </message>
    <message>
        <source>Realistic</source>
        <translation>Realistisch</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>It gives light, in the realistic look.</source>
        <translation>Sie leuchtet, in der realistischen Darstellung.</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>A point lamp shines all round, and a spot lamp in a cone. Lamps shine only in the realistic look.</source>
        <translation>Ein Punktlicht leuchtet rundum, ein Strahler in einem Kegel. Lampen leuchten nur in der realistischen Darstellung.</translation>
    </message>
    <message>
        <source>Point lamp</source>
        <translation>Punktlicht</translation>
    </message>
    <message>
        <source>Spot lamp</source>
        <translation>Strahler</translation>
    </message>
    <message>
        <source>Where the light comes from.</source>
        <translation>Woher das Licht kommt.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>How far it points down: 0 is level, and 90 is straight down.</source>
        <translation>Wie weit sie nach unten zeigt: 0 ist waagerecht, 90 senkrecht nach unten.</translation>
    </message>
    <message>
        <source>The angle from the middle of its cone to the edge.</source>
        <translation>Der Winkel von der Mitte ihres Kegels bis zum Rand.</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>Weicher Rand</translation>
    </message>
    <message>
        <source>The share of that angle over which the light fades out.</source>
        <translation>Der Anteil dieses Winkels, über den das Licht ausläuft.</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>Die Farbe ihres Lichts.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>1 is as bright as sunlight at 1 m, 4 at 2 m, and 100 at 10 m.</source>
        <translation>1 ist in 1 m Abstand so hell wie Sonnenlicht, 4 in 2 m und 100 in 10 m.</translation>
    </message>
    <message>
        <source>The distance at which its light has faded to nothing.</source>
        <translation>Der Abstand, in dem ihr Licht ganz verblasst ist.</translation>
    </message>
    <message>
        <source>Housing radius</source>
        <translation>Gehäuseradius</translation>
    </message>
    <message>
        <source>Nothing this near to it casts a shadow, so it can sit inside a lantern.</source>
        <translation>Nichts in dieser Nähe wirft einen Schatten, sodass sie in einer Laterne sitzen kann.</translation>
    </message>
    <message>
        <source>The colour of the line round every silhouette, in the cartoon look.</source>
        <translation>Die Farbe der Linie um jede Silhouette, in der Zeichentrick-Darstellung.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>In the realistic look, each step of 1 doubles the brightness.</source>
        <translation>In der realistischen Darstellung verdoppelt jeder Schritt von 1 die Helligkeit.</translation>
    </message>
    <message>
        <source>Its performance</source>
        <translation>Sein Auftritt</translation>
    </message>
    <message>
        <source>Add a couple</source>
        <translation>Ein Paar hinzufügen</translation>
    </message>
    <message>
        <source>the music&apos;s file is missing</source>
        <translation>die Datei der Musik fehlt</translation>
    </message>
    <message>
        <source>Fit {} to its music</source>
        <translation>{} an die Musik anpassen</translation>
    </message>
    <message>
        <source>none detected</source>
        <translation>keines erkannt</translation>
    </message>
    <message>
        <source>Search the clips</source>
        <translation>Clips durchsuchen</translation>
    </message>
    <message>
        <source>Clips, by skeleton and file</source>
        <translation>Clips, nach Skelett und Datei</translation>
    </message>
    <message>
        <source>Skeleton %L1, of %L2 joints</source>
        <translation>Skelett %L1, mit %L2 Gelenken</translation>
    </message>
    <message>
        <source>Drag to orbit, and with Shift or the middle button to pan. The wheel zooms, and a double click resets the view.</source>
        <translation>Ziehen dreht die Ansicht, Ziehen mit Umschalt oder der mittleren Taste verschiebt sie. Das Mausrad zoomt, und ein Doppelklick setzt die Ansicht zurück.</translation>
    </message>
    <message>
        <source>first %L1 frames dropped</source>
        <translation>erste %L1 Frames verworfen</translation>
    </message>
    <message>
        <source>foot slide %L1 cm/s as played, and %L2 in the source</source>
        <translation>Fußrutschen %L1 cm/s beim Abspielen, und %L2 in der Quelle</translation>
    </message>
    <message>
        <source>Drag the ends of the top lane to trim. In the lane of a foot or a hand, drag to draw a contact or move its end, and right-click to remove it.</source>
        <translation>Zum Kürzen die Enden der oberen Spur ziehen. In der Spur eines Fußes oder einer Hand zeichnet Ziehen einen Kontakt oder verschiebt sein Ende, und ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>right hand</source>
        <translation>rechte Hand</translation>
    </message>
    <message>
        <source>left hand</source>
        <translation>linke Hand</translation>
    </message>
    <message>
        <source>In a couple&apos;s dance, a hand&apos;s contact takes the partner&apos;s nearer hand. One of the two clips is enough.</source>
        <translation>In einem Paartanz ergreift der Kontakt einer Hand die nähere Hand des Partners. Einer der beiden Clips genügt.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>partner&apos;s right</source>
        <translation>rechte des Partners</translation>
    </message>
    <message>
        <source>partner&apos;s left</source>
        <translation>linke des Partners</translation>
    </message>
    <message>
        <source>Captured speeds against turning</source>
        <translation>Aufgenommene Tempi und Drehungen</translation>
    </message>
    <message>
        <source>Green is captured, the darker the longer. Orange is what the species can do and no take has: there the nearest take is warped, or the stock motion plays.</source>
        <translation>Grün ist aufgenommen, je dunkler, desto länger. Orange ist, was die Art kann und kein Take enthält: Dort wird der nächste Take angepasst, oder die Standardbewegung spielt.</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>180°/s left</source>
        <translation>180°/s links</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>180°/s right</source>
        <translation>180°/s rechts</translation>
    </message>
    <message>
        <source>to capture</source>
        <translation>aufzunehmen</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>the stock motion</source>
        <translation>die Standardbewegung</translation>
    </message>
    <message>
        <source>the takes</source>
        <translation>die Takes</translation>
    </message>
    <message>
        <source>the takes, at %L1 to %L2 m/s</source>
        <translation>die Takes, mit %L1 bis %L2 m/s</translation>
    </message>
    <message>
        <source>Walking: %1</source>
        <translation>Gehen: %1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Rennen: %1</translation>
    </message>
    <message>
        <source>Stopping: %1</source>
        <translation>Anhalten: %1</translation>
    </message>
    <message>
        <source>a blend into a stride</source>
        <translation>eine Überblendung in einen Schritt</translation>
    </message>
    <message>
        <source>Starting: %1</source>
        <translation>Losgehen: %1</translation>
    </message>
    <message>
        <source>Standing: %1</source>
        <translation>Stehen: %1</translation>
    </message>
    <message>
        <source>Turning on the spot: %1</source>
        <translation>Drehen auf der Stelle: %1</translation>
    </message>
    <message>
        <source>Side-steps: %1</source>
        <translation>Seitschritte: %1</translation>
    </message>
    <message>
        <source>Foot slide: %L1 cm/s</source>
        <translation>Fußrutschen: %L1 cm/s</translation>
    </message>
    <message>
        <source>Takes (%L1): %2</source>
        <translation>Takes (%L1): %2</translation>
    </message>
    <message>
        <source>Left out, since they hold no locomotion: %1</source>
        <translation>Ausgelassen, da sie keine Fortbewegung enthalten: %1</translation>
    </message>
    <message>
        <source>The species whose gaits are shown</source>
        <translation>Die Art, deren Gangarten gezeigt werden</translation>
    </message>
    <message>
        <source>Gives the species every clip of the world in which someone walks or runs.</source>
        <translation>Gibt der Art jeden Clip der Welt, in dem jemand geht oder rennt.</translation>
    </message>
    <message>
        <source>Where the species&apos; movement comes from</source>
        <translation>Woher die Bewegung der Art stammt</translation>
    </message>
    <message>
        <source>There is no humanoid species yet.</source>
        <translation>Es gibt noch keine humanoide Art.</translation>
    </message>
    <message>
        <source>Set %L1</source>
        <translation>Satz %L1</translation>
    </message>
    <message>
        <source>Nobody walks, runs or idles in any clip. Import some takes, or use Assign To.</source>
        <translation>In keinem Clip geht, rennt oder steht jemand. Importieren Sie Takes, oder weisen Sie einen Clip von Hand zu.</translation>
    </message>
    <message>
        <source>Not chosen: %1</source>
        <translation>Nicht gewählt: %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Fit to Music</source>
        <translation>An Musik anpassen</translation>
    </message>
    <message>
        <source>The music has %L1 beats a minute. The clip now plays at %L2 times its speed.</source>
        <translation>Die Musik hat %L1 Schläge pro Minute. Der Clip spielt nun mit %L2-fachem Tempo.</translation>
    </message>
    <message>
        <source>The clip was not fitted: %1.</source>
        <translation>Der Clip wurde nicht angepasst: %1.</translation>
    </message>
    <message>
        <source>There is no sound yet. Drop one on the window.</source>
        <translation>Es gibt noch keinen Klang. Ziehen Sie einen auf das Fenster.</translation>
    </message>
    <message>
        <source>A New Couple, with %1</source>
        <translation>Ein neues Paar, mit %1</translation>
    </message>
    <message>
        <source>A New Couple: %1 with %2</source>
        <translation>Ein neues Paar: %1 mit %2</translation>
    </message>
    <message>
        <source>Change the hand pins of {}</source>
        <translation>Hand-Pins von {} ändern</translation>
    </message>
    <message>
        <source>{} has no material {}</source>
        <translation>{} hat kein Material {}</translation>
    </message>
    <message>
        <source>{} has no part {}</source>
        <translation>{} hat keinen Teil {}</translation>
    </message>
    <message>
        <source>{} has no morph target {}</source>
        <translation>{} hat kein Morph-Target {}</translation>
    </message>
    <message>
        <source>{} has no joint {}</source>
        <translation>{} hat kein Gelenk {}</translation>
    </message>
    <message>
        <source>the clip has no steady beat; trim it to a part that has one</source>
        <translation>der Clip hat keinen gleichmäßigen Takt; kürzen Sie ihn auf einen Teil, der einen hat</translation>
    </message>
    <message>
        <source>the music has no steady beat</source>
        <translation>die Musik hat keinen gleichmäßigen Takt</translation>
    </message>
    <message>
        <source>{} and {} differ in length, so they were not captured together</source>
        <translation>{} und {} sind verschieden lang, wurden also nicht zusammen aufgenommen</translation>
    </message>
    <message>
        <source>{} and {} stand in one place, so they were not captured together, or each was moved to the origin afterwards</source>
        <translation>{} und {} stehen am selben Ort, wurden also nicht zusammen aufgenommen oder danach beide in den Ursprung verschoben</translation>
    </message>
    <message>
        <source>it is too short to hold a step</source>
        <translation>er ist zu kurz für einen Schritt</translation>
    </message>
    <message>
        <source>it is not of a person who walks, runs or stands</source>
        <translation>er zeigt keine Person, die geht, rennt oder steht</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinzeln</translation>
    </message>
    <message>
        <source>Speaking A</source>
        <translation>Spricht A</translation>
    </message>
    <message>
        <source>Speaking I</source>
        <translation>Spricht I</translation>
    </message>
    <message>
        <source>Speaking U</source>
        <translation>Spricht U</translation>
    </message>
    <message>
        <source>Speaking E</source>
        <translation>Spricht E</translation>
    </message>
    <message>
        <source>Speaking O</source>
        <translation>Spricht O</translation>
    </message>
    <message>
        <source>Looking left</source>
        <translation>Blick nach links</translation>
    </message>
    <message>
        <source>Looking right</source>
        <translation>Blick nach rechts</translation>
    </message>
    <message>
        <source>Looking up</source>
        <translation>Blick nach oben</translation>
    </message>
    <message>
        <source>Looking down</source>
        <translation>Blick nach unten</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>The mood, blink, vowel or glance. Its entries here replace what was found for it.</source>
        <translation>Die Stimmung, das Blinzeln, der Vokal oder der Blick. Die Einträge hier ersetzen, was dafür gefunden wurde.</translation>
    </message>
    <message>
        <source>Morph target</source>
        <translation>Morph-Target</translation>
    </message>
    <message>
        <source>One of the model&apos;s morph targets or VRM expressions.</source>
        <translation>Eines der Morph-Targets oder einer der VRM-Ausdrücke des Modells.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much of it is applied.</source>
        <translation>Wie stark es angewendet wird.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>The settings apply to this joint and all below it, or to a cape or skirt of this name that has no joints.</source>
        <translation>Die Einstellungen gelten für dieses Gelenk und alle darunter, oder für einen Umhang oder Rock dieses Namens, der keine Gelenke hat.</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>Schwingt</translation>
    </message>
    <message>
        <source>Switch it off to keep these joints as they are animated.</source>
        <translation>Ausgeschaltet bleiben diese Gelenke so, wie sie animiert sind.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>How hard it pulls back to its pose, as in a VRM.</source>
        <translation>Wie stark es in seine Pose zurückzieht, wie in einem VRM.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>The share of its speed that it loses in 1/60 s.</source>
        <translation>Der Anteil seiner Geschwindigkeit, den es in 1/60 s verliert.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>How hard it is pulled down, on the scale of the stiffness.</source>
        <translation>Wie stark es nach unten gezogen wird, im Maß der Steifigkeit.</translation>
    </message>
    <message>
        <source>Left toes</source>
        <translation>Linke Zehen</translation>
    </message>
    <message>
        <source>Right toes</source>
        <translation>Rechte Zehen</translation>
    </message>
    <message>
        <source>Thumb</source>
        <translation>Daumen</translation>
    </message>
    <message>
        <source>Index finger</source>
        <translation>Zeigefinger</translation>
    </message>
    <message>
        <source>Middle finger</source>
        <translation>Mittelfinger</translation>
    </message>
    <message>
        <source>Ring finger</source>
        <translation>Ringfinger</translation>
    </message>
    <message>
        <source>Little finger</source>
        <translation>Kleiner Finger</translation>
    </message>
    <message>
        <source>{} {}, left</source>
        <translation>{} {}, links</translation>
    </message>
    <message>
        <source>{} {}, right</source>
        <translation>{} {}, rechts</translation>
    </message>
    <message>
        <source>Left collar bone</source>
        <translation>Linkes Schlüsselbein</translation>
    </message>
    <message>
        <source>Right collar bone</source>
        <translation>Rechtes Schlüsselbein</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>Linkes Auge</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>Rechtes Auge</translation>
    </message>
    <message>
        <source>Jaw</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>By default a calibration pose at the start is dropped, with any frames that ease out of it.</source>
        <translation>Standardmäßig wird eine Kalibrierpose am Anfang verworfen, samt den Frames, die aus ihr überleiten.</translation>
    </message>
    <message>
        <source>By default the inhabitant follows the clip across the floor, and each loop goes on from where the last one ended. In place removes the root motion. Kept shows it as captured, without moving the inhabitant. Applied to the inhabitant moves the inhabitant forward at the clip&apos;s average speed.</source>
        <translation>Standardmäßig folgt der Bewohner dem Clip über den Boden, und jede Schleife geht dort weiter, wo die letzte endete. „Auf der Stelle“ entfernt die Root Motion. „Behalten“ zeigt sie wie aufgenommen, ohne den Bewohner zu bewegen. „Auf Bewohner anwenden“ bewegt ihn mit dem mittleren Tempo des Clips vorwärts.</translation>
    </message>
    <message>
        <source>Followed by the inhabitant</source>
        <translation>Der Bewohner folgt ihr</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Hält</translation>
    </message>
    <message>
        <source>What the hand holds on to.</source>
        <translation>Woran sich die Hand festhält.</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Einen Ort</translation>
    </message>
    <message>
        <source>Its other hand</source>
        <translation>Die andere Hand</translation>
    </message>
    <message>
        <source>The partner&apos;s left hand</source>
        <translation>Die linke Hand des Partners</translation>
    </message>
    <message>
        <source>The partner&apos;s right hand</source>
        <translation>Die rechte Hand des Partners</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>The hand that is pinned, before any mirroring.</source>
        <translation>Die Hand, die festgehalten wird, vor einer Spiegelung.</translation>
    </message>
    <message>
        <source>When it takes hold, measured in the whole clip.</source>
        <translation>Wann sie zugreift, gemessen im ganzen Clip.</translation>
    </message>
    <message>
        <source>When it lets go.</source>
        <translation>Wann sie loslässt.</translation>
    </message>
    <message>
        <source>The place, from where the performer starts: X to its left, and Z ahead. By default it is where the hand is, on average.</source>
        <translation>Der Ort, vom Start des Darstellers aus: X nach links und Z nach vorn. Standardmäßig dort, wo die Hand im Mittel ist.</translation>
    </message>
    <message>
        <source>Hand pins</source>
        <translation>Hand-Pins</translation>
    </message>
    <message>
        <source>Times for which a hand holds on to something, on a body of any size.</source>
        <translation>Zeiten, in denen eine Hand etwas festhält, auf einem Körper jeder Größe.</translation>
    </message>
    <message>
        <source>Face map</source>
        <translation>Gesichtszuordnung</translation>
    </message>
    <message>
        <source>Morph targets for its moods, blinks, speech and gaze. VRM expressions and ARKit&apos;s names need none.</source>
        <translation>Morph-Targets für Stimmungen, Blinzeln, Sprechen und Blick. VRM-Ausdrücke und ARKit-Namen brauchen keine Zuordnung.</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federgelenke</translation>
    </message>
    <message>
        <source>Changes to what swings. By default a VRM has its own springs, and hair, tails, capes and skirts are found by their names.</source>
        <translation>Änderungen an dem, was schwingt. Standardmäßig hat ein VRM seine eigenen Federgelenke, und Haare, Schwänze, Umhänge und Röcke werden an ihren Namen erkannt.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>How the members are laid out over its width and depth.</source>
        <translation>Wie die Mitglieder über Breite und Tiefe verteilt werden.</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Staggered rows</source>
        <translation>Versetzte Reihen</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Members face</source>
        <translation>Blickrichtung der Mitglieder</translation>
    </message>
    <message>
        <source>Which way the members face at the start. By default a formation faces ahead, along the population&apos;s heading, and others face any way.</source>
        <translation>Wohin die Mitglieder am Anfang blicken. Standardmäßig blickt eine Formation nach vorn, in die Richtung der Population, und andere in beliebige Richtungen.</translation>
    </message>
    <message>
        <source>Any way</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Inward</source>
        <translation>Nach innen</translation>
    </message>
    <message>
        <source>Outward</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>Each inhabitant draws one of these bodies, in place of the character.</source>
        <translation>Jeder Bewohner zieht einen dieser Körper, anstelle der Figur.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Palettes for its materials. Where two cover the same surface, the later counts.</source>
        <translation>Paletten für seine Materialien. Betreffen zwei dieselbe Fläche, gilt die spätere.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Parts of its body that are hidden, or drawn by chance. By default all are shown, but each hand holds only one thing.</source>
        <translation>Teile seines Körpers, die ausgeblendet oder zufällig gezogen werden. Standardmäßig sind alle sichtbar, aber jede Hand hält nur einen Gegenstand.</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>Zubehör</translation>
    </message>
    <message>
        <source>Models that are attached to its joints.</source>
        <translation>Modelle, die an seinen Gelenken befestigt sind.</translation>
    </message>
    <message>
        <source>A different seed draws its character, colours, parts and accessories again.</source>
        <translation>Ein anderer Seed zieht Figur, Farben, Teile und Zubehör neu.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>How often this set is drawn, against the others.</source>
        <translation>Wie oft dieser Satz im Vergleich zu den anderen gezogen wird.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>The raw takes of one actor or style.</source>
        <translation>Die rohen Takes eines Darstellers oder Stils.</translation>
    </message>
    <message>
        <source>Locomotion</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Any number of raw takes. A humanoid starts, turns and stops by the frames that best match its movement.</source>
        <translation>Beliebig viele rohe Takes. Ein Humanoid geht los, wendet und hält mit den Frames an, die am besten zu seiner Bewegung passen.</translation>
    </message>
    <message>
        <source>Locomotion sets</source>
        <translation>Fortbewegungssätze</translation>
    </message>
    <message>
        <source>Each member that has no locomotion draws one of these sets of takes.</source>
        <translation>Jedes Mitglied ohne Fortbewegung zieht einen dieser Sätze von Takes.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s one clip for walking, in place of its locomotion takes.</source>
        <translation>Der eine Clip eines Humanoiden zum Gehen, anstelle seiner Fortbewegungs-Takes.</translation>
    </message>
    <message>
        <source>A humanoid&apos;s one clip for running, in place of its locomotion takes.</source>
        <translation>Der eine Clip eines Humanoiden zum Rennen, anstelle seiner Fortbewegungs-Takes.</translation>
    </message>
    <message>
        <source>The colour of the shirt, coat, feathers or scales, of an imported body too. It overrides its genes and palettes.</source>
        <translation>Die Farbe von Hemd, Fell, Federn oder Schuppen, auch bei einem importierten Körper. Sie hat Vorrang vor Genen und Paletten.</translation>
    </message>
    <message>
        <source>The clip that it loops. The default is the stock dance.</source>
        <translation>Der Clip, den er wiederholt. Standard ist der Standardtanz.</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>The inhabitant whose clip was captured together with this one. The two keep their shared space and time, at the partner&apos;s place.</source>
        <translation>Der Bewohner, dessen Clip zusammen mit diesem aufgenommen wurde. Beide behalten ihren gemeinsamen Raum und ihre Zeit, am Platz des Partners.</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>Im Takt</translation>
    </message>
    <message>
        <source>It keeps to the world&apos;s clock, as a chorus does, and so rejoins in step after an interruption. Otherwise it starts its clip again.</source>
        <translation>Er hält sich wie ein Ensemble an die Uhr der Welt und setzt nach einer Unterbrechung im Gleichschritt wieder ein. Sonst beginnt er seinen Clip von vorn.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>How far into the clip it begins.</source>
        <translation>An welcher Stelle des Clips er beginnt.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast it plays the clip: 2 is twice as fast.</source>
        <translation>Wie schnell er den Clip spielt: 2 ist doppelt so schnell.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Any name. Of the parts and accessories in one group, each inhabitant has at most one. Chances that add up to more than 1 count as weights.</source>
        <translation>Ein beliebiger Name. Von den Teilen und dem Zubehör einer Gruppe hat jeder Bewohner höchstens eines. Ist die Summe der Wahrscheinlichkeiten größer als 1, zählen sie als Gewichte.</translation>
    </message>
    <message>
        <source>An imported body. With none, this choice is the stock body.</source>
        <translation>Ein importierter Körper. Ohne Angabe steht dieser Eintrag für den Standardkörper.</translation>
    </message>
    <message>
        <source>How often it is drawn, compared with the others.</source>
        <translation>Wie oft er im Vergleich zu den anderen gezogen wird.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>One of the character&apos;s materials, or a stock body&apos;s skin, hair, top or bottom. With no material and no part, it is the main clothing or coat.</source>
        <translation>Eines der Materialien der Figur, oder skin, hair, top oder bottom eines Standardkörpers. Ohne Material und Teil gilt es für die Hauptkleidung oder das Fell.</translation>
    </message>
    <message>
        <source>Colours only this part of the character.</source>
        <translation>Färbt nur diesen Teil der Figur.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Each inhabitant draws one of these colours.</source>
        <translation>Jeder Bewohner zieht eine dieser Farben.</translation>
    </message>
    <message>
        <source>Blend colours</source>
        <translation>Farbverlauf</translation>
    </message>
    <message>
        <source>Draws any colour on the gradient through the palette, so that two colours are the ends of a range.</source>
        <translation>Zieht eine beliebige Farbe aus dem Verlauf durch die Palette, sodass zwei Farben die Enden eines Bereichs sind.</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönen</translation>
    </message>
    <message>
        <source>Multiplies the material&apos;s own colours, as suits skin. Otherwise it replaces them, and a texture keeps only its light and shade.</source>
        <translation>Multipliziert die eigenen Farben des Materials, was für Haut passt. Sonst ersetzt es sie, und eine Textur behält nur Licht und Schatten.</translation>
    </message>
    <message>
        <source>Any name. The entries of one group draw together, so that a face and hands match.</source>
        <translation>Ein beliebiger Name. Die Einträge einer Gruppe ziehen gemeinsam, sodass Gesicht und Hände zusammenpassen.</translation>
    </message>
    <message>
        <source>One of the character&apos;s parts, or a stock body&apos;s hair.</source>
        <translation>Einer der Teile der Figur, oder hair eines Standardkörpers.</translation>
    </message>
    <message>
        <source>The share of inhabitants who have it. 0 hides it.</source>
        <translation>Der Anteil der Bewohner, die es haben. 0 blendet es aus.</translation>
    </message>
    <message>
        <source>What it moves with: the crown of the head, a humanoid bone such as rightHand, or one of the body&apos;s own joints.</source>
        <translation>Womit es sich bewegt: dem Scheitel (crown), einem Humanoid-Knochen wie rightHand oder einem eigenen Gelenk des Körpers.</translation>
    </message>
    <message>
        <source>From the joint: to the left, up and ahead, for a figure 1.72 m tall in a T-pose.</source>
        <translation>Vom Gelenk aus nach links, oben und vorn, bei einer 1,72 m großen Figur in T-Pose.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>About X, then Y, then Z.</source>
        <translation>Um X, dann Y, dann Z.</translation>
    </message>
    <message>
        <source>Multiplies its size. It also grows and shrinks with its wearer.</source>
        <translation>Multipliziert seine Größe. Es wächst und schrumpft auch mit seinem Träger.</translation>
    </message>
    <message>
        <source>Each inhabitant draws one of these colours for the model&apos;s main material.</source>
        <translation>Jeder Bewohner zieht eine dieser Farben für das Hauptmaterial des Modells.</translation>
    </message>
    <message>
        <source>at most {} can share one capture</source>
        <translation>höchstens {} können sich eine Aufnahme teilen</translation>
    </message>
    <message>
        <source>{} is not a humanoid whose routine is to perform a clip</source>
        <translation>{} ist kein Humanoid, dessen Routine es ist, einen Clip aufzuführen</translation>
    </message>
    <message>
        <source>{} performs alone, and not with {}: {}</source>
        <translation>{} tritt allein auf, und nicht mit {}: {}</translation>
    </message>
    <message>
        <source>the take {} is left out of the locomotion: {}</source>
        <translation>der Take {} wird in der Fortbewegung ausgelassen: {}</translation>
    </message>
    <message>
        <source>no take is left in the locomotion of {}, so it has the stock motion; add takes of a person who walks or runs</source>
        <translation>in der Fortbewegung von {} bleibt kein Take, daher gilt die Standardbewegung; fügen Sie Takes einer Person hinzu, die geht oder rennt</translation>
    </message>
    <message>
        <source>performers</source>
        <translation>Darsteller</translation>
    </message>
    <message>
        <source>the film is silent: {}</source>
        <translation>Der Film ist stumm: {}</translation>
    </message>
    <message>
        <source>the graphics driver drew nothing; try a smaller size</source>
        <translation>Der Grafiktreiber hat nichts gezeichnet; versuchen Sie eine kleinere Größe</translation>
    </message>
    <message>
        <source>the graphics driver draws at most {} pixels along a side</source>
        <translation>Der Grafiktreiber zeichnet höchstens {} Pixel je Seite</translation>
    </message>
    <message>
        <source>an MP4 file needs the program ffmpeg; install the package ffmpeg, or render PNG files</source>
        <translation>Eine MP4-Datei braucht das Programm ffmpeg; installieren Sie das Paket ffmpeg, oder rendern Sie PNG-Dateien</translation>
    </message>
    <message>
        <source>ffmpeg failed: {}</source>
        <translation>ffmpeg ist fehlgeschlagen: {}</translation>
    </message>
    <message>
        <source>there is no display to draw with; install the packages xvfb and libgl1-mesa-dri</source>
        <translation>Es gibt keine Anzeige zum Zeichnen; installieren Sie die Pakete xvfb und libgl1-mesa-dri</translation>
    </message>
    <message>
        <source>there is no display to draw with, and {} did not start</source>
        <translation>Es gibt keine Anzeige zum Zeichnen, und {} ließ sich nicht starten</translation>
    </message>
    <message>
        <source>Key {}</source>
        <translation>Keyframe für {} setzen</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>a cut to {}</source>
        <translation>ein Schnitt auf {}</translation>
    </message>
    <message>
        <source>a keyframe of {}</source>
        <translation>ein Keyframe von {}</translation>
    </message>
    <message>
        <source>Keyed the view at %L1 s.</source>
        <translation>Die Ansicht ist jetzt ein Keyframe bei %L1 s.</translation>
    </message>
    <message>
        <source>Save This Viewpoint as a Camera</source>
        <translation>Diesen Blickpunkt als Kamera speichern</translation>
    </message>
    <message>
        <source>Key This View</source>
        <translation>Diese Ansicht als Keyframe setzen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Cut to This Camera Here</source>
        <translation>Hier auf diese Kamera schneiden</translation>
    </message>
    <message>
        <source>Look Through the Camera</source>
        <translation>Durch die Kamera sehen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Go to a Viewpoint</source>
        <translation>Zu einem Blickpunkt gehen</translation>
    </message>
    <message>
        <source>Export the Run…</source>
        <translation>Lauf exportieren…</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Rendern…</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>Lauf exportieren</translation>
    </message>
    <message>
        <source>Render a film</source>
        <translation>Film rendern</translation>
    </message>
    <message>
        <source>The last take, which is %L1 s long</source>
        <translation>Der letzte Take, %L1 s lang</translation>
    </message>
    <message>
        <source>The last take, of %L1 s, with you in it</source>
        <translation>Der letzte Take, %L1 s lang, mit Ihnen darin</translation>
    </message>
    <message>
        <source>A new run, without you in it</source>
        <translation>Ein neuer Lauf, ohne Sie</translation>
    </message>
    <message>
        <source>Play the Film</source>
        <translation>Film abspielen</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>Universal Scene Description</source>
        <translation>Universal Scene Description (USD)</translation>
    </message>
    <message>
        <source>MP4 film with sound</source>
        <translation>MP4-Film mit Ton</translation>
    </message>
    <message>
        <source>Numbered PNG files</source>
        <translation>Nummerierte PNG-Dateien</translation>
    </message>
    <message>
        <source>The shots</source>
        <translation>Die Einstellungen</translation>
    </message>
    <message>
        <source>%1, with a cutaway at %L2 m</source>
        <translation>%1, mit Schnitt bei %L2 m</translation>
    </message>
    <message>
        <source>The Scene view</source>
        <translation>Die Szenenansicht</translation>
    </message>
    <message>
        <source>Clear background, with shadows</source>
        <translation>Transparenter Hintergrund, mit Schatten</translation>
    </message>
    <message>
        <source>Depth and id passes</source>
        <translation>Tiefen- und ID-Pass</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Roughly %1.</source>
        <translation>Ungefähr %1.</translation>
    </message>
    <message>
        <source>A GLB file holds 4 GB, and USD any amount.</source>
        <translation>Eine GLB-Datei fasst 4 GB, USD beliebig viel.</translation>
    </message>
    <message>
        <source>It must end after it begins.</source>
        <translation>Das Ende muss nach dem Anfang liegen.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Fix This Figure</source>
        <translation>Diese Figur korrigieren</translation>
    </message>
    <message>
        <source>nothing that is shown in this run has the id {}</source>
        <translation>Nichts, was in diesem Lauf zu sehen ist, heißt {}</translation>
    </message>
    <message>
        <source>Where the camera is at this time.</source>
        <translation>Wo die Kamera zu dieser Zeit ist.</translation>
    </message>
    <message>
        <source>Aim point</source>
        <translation>Zielpunkt</translation>
    </message>
    <message>
        <source>The point that it looks at.</source>
        <translation>Der Punkt, auf den sie blickt.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Brennweite</translation>
    </message>
    <message>
        <source>The focal length at this time, for a zoom.</source>
        <translation>Die Brennweite zu dieser Zeit, für einen Zoom.</translation>
    </message>
    <message>
        <source>Where the camera is, if it has no keyframes.</source>
        <translation>Wo die Kamera ist, wenn sie keine Keyframes hat.</translation>
    </message>
    <message>
        <source>The focal length, for a frame that is 36 mm wide.</source>
        <translation>Die Brennweite, für ein 36 mm breites Bild.</translation>
    </message>
    <message>
        <source>Aspect ratio</source>
        <translation>Bildformat</translation>
    </message>
    <message>
        <source>The width of its frame over the height.</source>
        <translation>Die Breite ihres Bildes, geteilt durch die Höhe.</translation>
    </message>
    <message>
        <source>It shows nothing above this height.</source>
        <translation>Sie zeigt nichts über dieser Höhe.</translation>
    </message>
    <message>
        <source>Cutaway</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Its positions and aim points are then measured from this inhabitant&apos;s feet.</source>
        <translation>Ihre Positionen und Zielpunkte gelten dann von den Füßen dieses Bewohners aus.</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Blickt auf</translation>
    </message>
    <message>
        <source>It aims at this inhabitant, in place of its aim point.</source>
        <translation>Sie zielt auf diesen Bewohner statt auf ihren Zielpunkt.</translation>
    </message>
    <message>
        <source>It moves through them on a smooth path, and rests before the first and after the last.</source>
        <translation>Sie fährt auf einer glatten Bahn durch sie und ruht vor dem ersten und nach dem letzten.</translation>
    </message>
    <message>
        <source>The camera that the film cuts to.</source>
        <translation>Die Kamera, auf die der Film schneidet.</translation>
    </message>
    <message>
        <source>When the shot begins. It lasts until the next one.</source>
        <translation>Wann die Einstellung beginnt. Sie dauert bis zur nächsten.</translation>
    </message>
    <message>
        <source>Whom it changes in films and exports. The simulation stays as it is.</source>
        <translation>Wen sie in Filmen und Exporten ändert. Die Simulation bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Turn it off to take the fix off without deleting it.</source>
        <translation>Ausschalten nimmt die Korrektur zurück, ohne sie zu löschen.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Leaves the figure out, with whatever it carries.</source>
        <translation>Lässt die Figur weg, samt allem, was sie trägt.</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Moves its whole path.</source>
        <translation>Verschiebt seinen ganzen Weg.</translation>
    </message>
    <message>
        <source>Retime by</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>It does everything this much later, or below 0 earlier.</source>
        <translation>Er tut alles um so viel später, unter 0 früher.</translation>
    </message>
    <message>
        <source>An imported body in place of its own.</source>
        <translation>Ein importierter Körper statt seines eigenen.</translation>
    </message>
    <message>
        <source>Another colour for its main clothing.</source>
        <translation>Eine andere Farbe für sein wichtigstes Kleidungsstück.</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Each number draws its palettes, parts and accessories anew.</source>
        <translation>Jede Zahl lost seine Paletten, Teile und Accessoires neu aus.</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Einstellungen des Films</translation>
    </message>
    <message>
        <source>figure fix</source>
        <translation>Figurenkorrektur</translation>
    </message>
    <message>
        <source>Figure fixes</source>
        <translation>Figurenkorrekturen</translation>
    </message>
    <message>
        <source>cannot use a temporary file beside it: {}</source>
        <translation>Daneben lässt sich keine temporäre Datei verwenden: {}</translation>
    </message>
    <message>
        <source>the fix {} did nothing, since {} was not in the run</source>
        <translation>Die Korrektur {} blieb ohne Wirkung, da {} im Lauf nicht vorkam</translation>
    </message>
    <message>
        <source>a take has its own seed and visitors; give no others</source>
        <translation>Ein Take hat seinen eigenen Seed und eigene Besucher; geben Sie keine anderen an</translation>
    </message>
    <message>
        <source>from {:.2f} s on, the take plays out differently than it was recorded</source>
        <translation>Ab {:.2Lf} s verläuft der Take anders, als er aufgenommen wurde</translation>
    </message>
    <message>
        <source>{} holds at most {} joints times frames; export less, or as .usda</source>
        <translation>{} fasst höchstens {} Gelenke mal Bilder; exportieren Sie weniger, oder als .usda</translation>
    </message>
    <message>
        <source>it is over the 4 GB that a GLB file can hold; export it as .usda, which has no limit, or export less</source>
        <translation>Es übersteigt die 4 GB, die eine GLB-Datei fasst; exportieren Sie es als .usda, das keine Grenze hat, oder exportieren Sie weniger</translation>
    </message>
    <message>
        <source>USD cannot refer to a file that has @ in its name; choose another</source>
        <translation>USD kann auf keine Datei mit @ im Namen verweisen; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>the output would replace {}, which holds other files than an export&apos;s; choose another name, or move them</source>
        <translation>Die Ausgabe würde {} ersetzen, worin andere Dateien als die eines Exports liegen; wählen Sie einen anderen Namen, oder verschieben Sie sie</translation>
    </message>
    <message>
        <source>Twenty-five birds that circle and land, and are put up by a look or a dog.</source>
        <translation>Fünfundzwanzig Vögel, die kreisen und landen und vor einem Blick oder einem Hund auffliegen.</translation>
    </message>
    <message>
        <source>Commuters</source>
        <translation>Pendler</translation>
    </message>
    <message>
        <source>A brisk stream of people, mostly alone, from one click to another.</source>
        <translation>Ein zügiger Strom von Leuten, meist allein, von einem Klick zum anderen.</translation>
    </message>
    <message>
        <source>Shoppers</source>
        <translation>Einkäufer</translation>
    </message>
    <message>
        <source>A walkway of people who stroll both ways, many with company.</source>
        <translation>Ein Gehweg mit Leuten, die in beide Richtungen schlendern, viele in Begleitung.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>A walkway of parents with children, couples, and dogs with their owners.</source>
        <translation>Ein Gehweg mit Eltern und Kindern, Paaren und Hunden mit ihren Haltern.</translation>
    </message>
    <message>
        <source>Audience</source>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>Fills the seats that you drag over, or else stands in rows.</source>
        <translation>Füllt die Sitze, über die Sie ziehen, oder steht sonst in Reihen.</translation>
    </message>
    <message>
        <source>Rows of seats, for an audience.</source>
        <translation>Sitzreihen für ein Publikum.</translation>
    </message>
    <message>
        <source>A seat for two.</source>
        <translation>Ein Sitz für zwei.</translation>
    </message>
    <message>
        <source>A counter to queue at.</source>
        <translation>Eine Theke zum Anstehen.</translation>
    </message>
    <message>
        <source>Make companions of {}</source>
        <translation>{} zu Begleitern machen</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>A stall with a queue, and tables to sit at.</source>
        <translation>Ein Stand mit Warteschlange und Tische zum Sitzen.</translation>
    </message>
    <message>
        <source>People wait in line, and are served in turn.</source>
        <translation>Leute stehen an und werden der Reihe nach bedient.</translation>
    </message>
    <message>
        <source>People take any free seat in an area.</source>
        <translation>Leute nehmen einen freien Sitz in einem Bereich.</translation>
    </message>
    <message>
        <source>People stand in circles, and take turns to speak.</source>
        <translation>Leute stehen im Kreis und sprechen abwechselnd.</translation>
    </message>
    <message>
        <source>People stop to watch a performer or a shop window.</source>
        <translation>Leute bleiben vor einem Darsteller oder einem Schaufenster stehen.</translation>
    </message>
    <message>
        <source>People play a clip of yours, in slots that you place.</source>
        <translation>Leute spielen einen Ihrer Clips, auf Plätzen, die Sie setzen.</translation>
    </message>
    <message>
        <source>shows its species, %1</source>
        <translation>zeigt seine Art, %1</translation>
    </message>
    <message>
        <source>was harassed</source>
        <translation>wurde belästigt</translation>
    </message>
    <message>
        <source>saw it</source>
        <translation>hat es gesehen</translation>
    </message>
    <message>
        <source>are companions</source>
        <translation>sind Begleiter</translation>
    </message>
    <message>
        <source>was told of it</source>
        <translation>hat davon gehört</translation>
    </message>
    <message>
        <source>Make Companions</source>
        <translation>Zu Begleitern machen</translation>
    </message>
    <message>
        <source>Street Life</source>
        <translation>Straßenleben</translation>
    </message>
    <message>
        <source>Source and Sink</source>
        <translation>Quelle und Senke</translation>
    </message>
    <message>
        <source>Select an inhabitant, to ask why it does or does not react.</source>
        <translation>Wählen Sie einen Bewohner, um zu fragen, warum er reagiert oder nicht.</translation>
    </message>
    <message>
        <source>People on a Walkway</source>
        <translation>Leute auf einem Gehweg</translation>
    </message>
    <message>
        <source>Reputation</source>
        <translation>Ruf</translation>
    </message>
    <message>
        <source>Who are friends, who thinks less of a visitor, and how the gossip spread</source>
        <translation>Wer befreundet ist, wer von einem Besucher weniger hält und wie sich der Klatsch verbreitet hat</translation>
    </message>
    <message>
        <source>A route belongs to an inhabitant, a population or a species. Select one first  ·  Esc cancels</source>
        <translation>Eine Route gehört zu einem Bewohner, einer Population oder einer Art. Wählen Sie zuerst eine aus  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Click where they leave  ·  Esc cancels</source>
        <translation>Klicken Sie, wo sie gehen  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Click where people come from, or drag from there to where they leave  ·  Esc finishes</source>
        <translation>Klicken Sie, woher die Leute kommen, oder ziehen Sie von dort dahin, wo sie gehen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click the next point of the walkway  ·  Click the last again to start another  ·  Esc finishes</source>
        <translation>Klicken Sie den nächsten Punkt des Gehwegs  ·  Ein zweiter Klick auf den letzten beginnt einen neuen  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click where the walkway starts, or drag along it  ·  Esc finishes</source>
        <translation>Klicken Sie, wo der Gehweg beginnt, oder ziehen Sie ihn entlang  ·  Esc beendet</translation>
    </message>
    <message>
        <source>%1  ·  Esc finishes</source>
        <translation>%1  ·  Esc beendet</translation>
    </message>
    <message>
        <source>The queue is placed. To draw another line for it, click its points  ·  Esc finishes</source>
        <translation>Die Warteschlange steht. Für einen anderen Verlauf dessen Punkte anklicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click a stall, or where the one who is served stands  ·  Esc cancels</source>
        <translation>Klicken Sie auf einen Stand oder dorthin, wo der Bediente steht  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Click each further slot  ·  Esc finishes</source>
        <translation>Klicken Sie jeden weiteren Platz  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click the first slot  ·  Esc cancels</source>
        <translation>Klicken Sie den ersten Platz  ·  Esc bricht ab</translation>
    </message>
    <message>
        <source>Drag over the ground where people stand and talk</source>
        <translation>Ziehen Sie über den Boden, auf dem Leute stehen und reden</translation>
    </message>
    <message>
        <source>Drag round a performer, or in front of what people look at</source>
        <translation>Ziehen Sie um einen Darsteller oder vor das, was die Leute ansehen</translation>
    </message>
    <message>
        <source>Drag over the seats to fill, or over open ground for rows</source>
        <translation>Ziehen Sie über die zu füllenden Sitze oder für Reihen über freien Boden</translation>
    </message>
    <message>
        <source>Click the middle of the café&apos;s terrace</source>
        <translation>Klicken Sie die Mitte der Terrasse des Cafés</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>The hour at which a run begins: 8.5 is half past eight. With it the sun moves. Without it a run begins at noon, and the sun stands still.</source>
        <translation>Die Stunde, zu der ein Lauf beginnt: 8.5 ist halb neun. Mit ihr wandert die Sonne. Ohne sie beginnt ein Lauf mittags, und die Sonne steht still.</translation>
    </message>
    <message>
        <source>Day length</source>
        <translation>Tageslänge</translation>
    </message>
    <message>
        <source>How long the clock takes for 24 hours.</source>
        <translation>Wie lange die Uhr für 24 Stunden braucht.</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>The time of day.</source>
        <translation>Die Tageszeit.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Multiplies the rate or the density at that time.</source>
        <translation>Multipliziert die Rate oder die Dichte zu dieser Zeit.</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>What it may leave its routine or its trip for.</source>
        <translation>Wofür er seine Routine oder seinen Weg verlassen darf.</translation>
    </message>
    <message>
        <source>The time of day, which the sun and the schedules follow.</source>
        <translation>Die Tageszeit, der die Sonne und die Zeitpläne folgen.</translation>
    </message>
    <message>
        <source>Signs over heads</source>
        <translation>Zeichen über Köpfen</translation>
    </message>
    <message>
        <source>Shows a heart over those who are drawn to someone, and a mark over those who flee.</source>
        <translation>Zeigt ein Herz über denen, die es zu jemandem zieht, und ein Zeichen über denen, die fliehen.</translation>
    </message>
    <message>
        <source>Grandstand</source>
        <translation>Tribüne</translation>
    </message>
    <message>
        <source>Companion of</source>
        <translation>Begleiter von</translation>
    </message>
    <message>
        <source>The inhabitant that it goes everywhere with, in place of its own routine.</source>
        <translation>Der Bewohner, mit dem er überallhin geht, statt seiner eigenen Routine zu folgen.</translation>
    </message>
    <message>
        <source>On the seats</source>
        <translation>Auf den Sitzen</translation>
    </message>
    <message>
        <source>Replaces the routine of the species, for its members.</source>
        <translation>Ersetzt für ihre Mitglieder die Routine der Art.</translation>
    </message>
    <message>
        <source>In groups</source>
        <translation>In Gruppen</translation>
    </message>
    <message>
        <source>The fraction of its people who have companions.</source>
        <translation>Der Anteil der Leute, die Begleiter haben.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>How often each kind of group occurs.</source>
        <translation>Wie oft jede Art von Gruppe vorkommt.</translation>
    </message>
    <message>
        <source>Couples</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>The weight of pairs of adults.</source>
        <translation>Das Gewicht von Paaren Erwachsener.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Freunde</translation>
    </message>
    <message>
        <source>The weight of groups of two to four adults.</source>
        <translation>Das Gewicht von Gruppen aus zwei bis vier Erwachsenen.</translation>
    </message>
    <message>
        <source>The weight of families. A child is a smaller member of the species.</source>
        <translation>Das Gewicht von Familien. Ein Kind ist ein kleineres Mitglied der Art.</translation>
    </message>
    <message>
        <source>Dog walkers</source>
        <translation>Hundehalter</translation>
    </message>
    <message>
        <source>The weight of adults with a dog. It counts only if the dogs have a species.</source>
        <translation>Das Gewicht von Erwachsenen mit Hund. Es zählt nur, wenn die Hunde eine Art haben.</translation>
    </message>
    <message>
        <source>Dogs</source>
        <translation>Hunde</translation>
    </message>
    <message>
        <source>The species of the dogs.</source>
        <translation>Die Art der Hunde.</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>sink</source>
        <translation>Senke</translation>
    </message>
    <message>
        <source>Sinks</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>walkway</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>Walkways</source>
        <translation>Gehwege</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Opfer</translation>
    </message>
    <message>
        <source>The original id of the inhabitant that it was done to, if that was another.</source>
        <translation>Die ursprüngliche ID des Bewohners, dem es angetan wurde, falls das ein anderer war.</translation>
    </message>
    <message>
        <source>Told by</source>
        <translation>Erzählt von</translation>
    </message>
    <message>
        <source>The original ids of those who passed it on, the last teller first.</source>
        <translation>Die ursprünglichen IDs derer, die es weitersagten, der letzte Erzähler zuerst.</translation>
    </message>
    <message>
        <source>Happened at</source>
        <translation>Geschehen um</translation>
    </message>
    <message>
        <source>When the deed began, if it was told of it later.</source>
        <translation>Wann die Tat begann, falls er später davon erfuhr.</translation>
    </message>
    <message>
        <source>The species of its people. They flock only if it sets a weight when calm.</source>
        <translation>Die Art der Leute. Sie schwärmen nur, wenn diese ein Gewicht für Ruhe setzt.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>How busy it is through the day. It changes evenly between these times.</source>
        <translation>Wie belebt es über den Tag ist. Zwischen diesen Zeiten ändert es sich gleichmäßig.</translation>
    </message>
    <message>
        <source>How long each person takes over it. From a range, each draws its own.</source>
        <translation>Wie lange jede Person dafür braucht. Aus einem Bereich zieht jede ihren eigenen Wert.</translation>
    </message>
    <message>
        <source>Arrival rate</source>
        <translation>Ankunftsrate</translation>
    </message>
    <message>
        <source>How many come each second, on average.</source>
        <translation>Wie viele im Mittel pro Sekunde kommen.</translation>
    </message>
    <message>
        <source>The sinks that its people go to, by their weights. By default, any sink that it does not overlap. With none, they stay and follow their routine.</source>
        <translation>Die Senken, zu denen die Leute nach deren Gewichten gehen. Standard ist jede Senke, die sie nicht überlappt. Ohne Senke bleiben sie und folgen ihrer Routine.</translation>
    </message>
    <message>
        <source>Burst every</source>
        <translation>Schub alle</translation>
    </message>
    <message>
        <source>They come only in bursts this far apart, as from a train, at the same average rate. 0 is a steady flow.</source>
        <translation>Sie kommen nur in Schüben mit diesem Abstand, wie aus einem Zug, bei gleicher mittlerer Rate. 0 ist ein steter Strom.</translation>
    </message>
    <message>
        <source>Burst length</source>
        <translation>Schubdauer</translation>
    </message>
    <message>
        <source>How long each burst lasts.</source>
        <translation>Wie lange jeder Schub dauert.</translation>
    </message>
    <message>
        <source>Starts in full flow</source>
        <translation>Beginnt in vollem Gang</translation>
    </message>
    <message>
        <source>A run begins with people already on their way to the sinks.</source>
        <translation>Ein Lauf beginnt mit Leuten, die schon auf dem Weg zu den Senken sind.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>The most of its people that can be in the world at once. The default leaves ample room for its rate and their trips, or is 2,000 with no sink.</source>
        <translation>Wie viele ihrer Leute höchstens zugleich in der Welt sind. Der Standard lässt reichlich Raum für Rate und Wege, oder ist 2.000 ohne Senke.</translation>
    </message>
    <message>
        <source>How often it is chosen, against a source&apos;s other sinks.</source>
        <translation>Wie oft sie gewählt wird, verglichen mit den anderen Senken einer Quelle.</translation>
    </message>
    <message>
        <source>The origin of its points.</source>
        <translation>Der Ursprung seiner Punkte.</translation>
    </message>
    <message>
        <source>Its centre line, relative to its position and heading. People come and go at its two ends.</source>
        <translation>Seine Mittellinie, relativ zu Position und Richtung. An beiden Enden kommen und gehen Leute.</translation>
    </message>
    <message>
        <source>People spread over this width, where there is room.</source>
        <translation>Leute verteilen sich über diese Breite, wo Platz ist.</translation>
    </message>
    <message>
        <source>People on it per square metre.</source>
        <translation>Leute darauf je Quadratmeter.</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Nur eine Richtung</translation>
    </message>
    <message>
        <source>Everyone walks from its first point to its last.</source>
        <translation>Alle gehen vom ersten Punkt zum letzten.</translation>
    </message>
    <message>
        <source>Where one person stands, relative to the activity&apos;s position and heading.</source>
        <translation>Wo eine Person steht, relativ zu Position und Richtung der Aktivität.</translation>
    </message>
    <message>
        <source>The direction that it faces, relative to the activity&apos;s heading.</source>
        <translation>Die Blickrichtung, relativ zur Richtung der Aktivität.</translation>
    </message>
    <message>
        <source>What people do here.</source>
        <translation>Was Leute hier tun.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Anstehen</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>Sitzen</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>The middle of its area. In a queue, where the one who is served stands.</source>
        <translation>Die Mitte ihres Bereichs. Bei einer Schlange die Stelle, an der der Bediente steht.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>How many are served at once, side by side, from the one line.</source>
        <translation>Wie viele aus der einen Schlange zugleich nebeneinander bedient werden.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>The points that the line runs through, relative to the position and heading. Beyond them it runs straight on, and bends at walls.</source>
        <translation>Die Punkte, durch die die Schlange läuft, relativ zu Position und Richtung. Dahinter läuft sie geradeaus und biegt an Wänden ab.</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>Längste Schlange</translation>
    </message>
    <message>
        <source>One who finds this many waiting does not join.</source>
        <translation>Wer so viele warten sieht, stellt sich nicht an.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>How long one waits before giving up. The default is 300 s in a queue, and 20 s for someone to talk to.</source>
        <translation>Wie lange man wartet, bevor man aufgibt. Standard sind 300 s in einer Schlange und 20 s auf einen Gesprächspartner.</translation>
    </message>
    <message>
        <source>Performer</source>
        <translation>Darsteller</translation>
    </message>
    <message>
        <source>Those in the area stand round this inhabitant. With none they face along the heading, as at a shop window.</source>
        <translation>Die Leute im Bereich stehen um diesen Bewohner. Ohne ihn blicken sie in die Richtung, wie vor einem Schaufenster.</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Its places, each for one person. The default is one at its position.</source>
        <translation>Ihre Plätze, jeder für eine Person. Standard ist einer an ihrer Position.</translation>
    </message>
    <message>
        <source>The clip that people loop there. With none they stand.</source>
        <translation>Der Clip, den die Leute dort wiederholen. Ohne Clip stehen sie.</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>Lays out the slots, and moves those who are in them.</source>
        <translation>Ordnet die Plätze an und bewegt die, die darauf sind.</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Öffnet um</translation>
    </message>
    <message>
        <source>The time of day from which people take it up.</source>
        <translation>Die Tageszeit, ab der Leute sie aufnehmen.</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>Schließt um</translation>
    </message>
    <message>
        <source>The time of day at which those who have not begun give it up.</source>
        <translation>Die Tageszeit, zu der alle aufgeben, die noch nicht begonnen haben.</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>Zeuge</translation>
    </message>
    <message>
        <source>The fraction of a penalty that it takes on when it sees a companion harassed. It is less for a lesser friend.</source>
        <translation>Der Anteil einer Strafe, den er übernimmt, wenn er einen Begleiter belästigt sieht. Bei einem weniger engen Freund ist er kleiner.</translation>
    </message>
    <message>
        <source>Hearsay</source>
        <translation>Hörensagen</translation>
    </message>
    <message>
        <source>The fraction of a penalty that it takes on from the gossip of friends. It is less for a teller that it trusts less.</source>
        <translation>Der Anteil einer Strafe, den er aus dem Klatsch von Freunden übernimmt. Bei einem Erzähler, dem er weniger traut, ist er kleiner.</translation>
    </message>
    <message>
        <source>One of the world&apos;s activities.</source>
        <translation>Eine der Aktivitäten der Welt.</translation>
    </message>
    <message>
        <source>Drawn once for each trip, or each free minute for one who stays. The default is 1, or 0 with a need.</source>
        <translation>Wird einmal je Weg gezogen, oder je freier Minute bei einem, der bleibt. Standard ist 1, oder 0 bei einem Bedürfnis.</translation>
    </message>
    <message>
        <source>Need every</source>
        <translation>Bedürfnis alle</translation>
    </message>
    <message>
        <source>A need for it grows, and is pressing after about this long. 0 is no need.</source>
        <translation>Ein Bedürfnis danach wächst und drängt nach etwa dieser Zeit. 0 ist kein Bedürfnis.</translation>
    </message>
    <message>
        <source>Lands for</source>
        <translation>Landet für</translation>
    </message>
    <message>
        <source>How long a flier pecks about on the ground, on average, unless a feeling puts it up. With 0 it never lands.</source>
        <translation>Wie lange ein Flieger im Mittel am Boden pickt, wenn ihn kein Gefühl aufscheucht. Bei 0 landet er nie.</translation>
    </message>
    <message>
        <source>Flies for</source>
        <translation>Fliegt für</translation>
    </message>
    <message>
        <source>How long a flier that lands stays in the air, on average.</source>
        <translation>Wie lange ein Flieger, der landet, im Mittel in der Luft bleibt.</translation>
    </message>
    <message>
        <source>Join {}</source>
        <translation>An {} teilnehmen</translation>
    </message>
    <message>
        <source>The activity to join. The step ends when it is done, and fails if the inhabitant gives it up.</source>
        <translation>Die Aktivität, an der er teilnimmt. Der Schritt endet mit ihr und scheitert, wenn der Bewohner aufgibt.</translation>
    </message>
    <message>
        <source>Join an activity</source>
        <translation>An einer Aktivität teilnehmen</translation>
    </message>
    <message>
        <source>the world has no source or walkway called {}</source>
        <translation>die Welt hat keine Quelle und keinen Gehweg namens {}</translation>
    </message>
    <message>
        <source>the world has no sink called {}</source>
        <translation>die Welt hat keine Senke namens {}</translation>
    </message>
    <message>
        <source>the world has no activity called {}</source>
        <translation>die Welt hat keine Aktivität namens {}</translation>
    </message>
    <message>
        <source>{} held its people back</source>
        <translation>{} hielt Leute zurück</translation>
    </message>
    <message>
        <source>{} stopped at its limit</source>
        <translation>{} hielt an der Obergrenze an</translation>
    </message>
    <message>
        <source>{} is kept for one of the people who come and go; give the visitor another id</source>
        <translation>{} ist für einen der Leute reserviert, die kommen und gehen; geben Sie dem Besucher eine andere ID</translation>
    </message>
    <message>
        <source>{} and {} are companions, and neither draws nor scares the other.</source>
        <translation>{} und {} sind Begleiter, und keiner zieht den anderen an oder ängstigt ihn.</translation>
    </message>
    <message>
        <source>it needs an activity to join</source>
        <translation>es braucht eine Aktivität zum Teilnehmen</translation>
    </message>
    <message>
        <source>{} stood in the way of {}</source>
        <translation>{} stand {} im Weg</translation>
    </message>
    <message>
        <source>{} tailed {}</source>
        <translation>{} verfolgte {}</translation>
    </message>
    <message>
        <source>in an earlier run</source>
        <translation>in einem früheren Lauf</translation>
    </message>
    <message>
        <source>at {}:{:02}</source>
        <translation>um {}:{:02}</translation>
    </message>
    <message>
        <source>It saw {} that {}.</source>
        <translation>Er sah {}: {}.</translation>
    </message>
    <message>
        <source>{} told it {} that {}.</source>
        <translation>{} erzählte ihm {}: {}.</translation>
    </message>
    <message>
        <source>{} had it from {}.</source>
        <translation>{} hatte es von {}.</translation>
    </message>
    <message>
        <source>{} saw it.</source>
        <translation>{} hat es gesehen.</translation>
    </message>
    <message>
        <source>{} lists {} activities, and only the first {} count</source>
        <translation>{} nennt {} Aktivitäten, und nur die ersten {} zählen</translation>
    </message>
    <message>
        <source>only {} of the {} members of {} have a seat; cover more seats, or lower its count</source>
        <translation>nur {} der {} Mitglieder von {} haben einen Sitz; decken Sie mehr Sitze ab oder senken Sie die Anzahl</translation>
    </message>
    <message>
        <source>companions</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>sources and sinks</source>
        <translation>Quellen und Senken</translation>
    </message>
    <message>
        <source>{} goes without {}, since a group holds at most {}</source>
        <translation>{} geht ohne {}, da eine Gruppe höchstens {} fasst</translation>
    </message>
    <message>
        <source>{} takes the world past the limit of {} inhabitants; lower its rate, its density or its limit</source>
        <translation>{} bringt die Welt über die Grenze von {} Bewohner; senken Sie Rate, Dichte oder Obergrenze</translation>
    </message>
    <message>
        <source>it is shut in, inside something or off the ground</source>
        <translation>es eingeschlossen ist, in etwas steckt oder außerhalb des Bodens liegt</translation>
    </message>
    <message>
        <source>nobody can come from {}, since it is inside something or off the ground; move it</source>
        <translation>niemand kann aus {} kommen, da sie in etwas steckt oder außerhalb des Bodens liegt; verschieben Sie sie</translation>
    </message>
    <message>
        <source>{} has no sink, so its people stay, and it stops at {} of them; add a sink, or set its limit</source>
        <translation>{} hat keine Senke, also bleiben ihre Leute, und sie hält bei {} an; fügen Sie eine Senke hinzu oder setzen Sie die Obergrenze</translation>
    </message>
    <message>
        <source>there is no way from {} to the sink {}, since {}</source>
        <translation>es gibt keinen Weg von {} zur Senke {}, da {}</translation>
    </message>
    <message>
        <source>the walkway {} has no length; give it two points or more</source>
        <translation>der Gehweg {} hat keine Länge; geben Sie ihm mindestens zwei Punkte</translation>
    </message>
    <message>
        <source>there is no way along the walkway {}, since {}</source>
        <translation>es gibt keinen Weg entlang des Gehwegs {}, da {}</translation>
    </message>
    <message>
        <source>the queue {} blocks the door {}; draw its line elsewhere, or shorten it</source>
        <translation>die Schlange {} versperrt die Tür {}; zeichnen Sie sie anderswo oder kürzen Sie sie</translation>
    </message>
    <message>
        <source>the queue {} blocks the gap at ({:.1f}, {:.1f}); draw its line elsewhere, or shorten it</source>
        <translation>die Schlange {} versperrt die Lücke bei ({:.1f}, {:.1f}); zeichnen Sie sie anderswo oder kürzen Sie sie</translation>
    </message>
    <message>
        <source>nobody does {}; add it to the activities of a species</source>
        <translation>niemand tut {}; fügen Sie es den Aktivitäten einer Art hinzu</translation>
    </message>
    <message>
        <source>there is no seat in the area of {}; cover a bench with it, or a prop whose use is &apos;seat&apos;</source>
        <translation>im Bereich von {} ist kein Sitz; decken Sie damit eine Bank ab oder eine Requisite mit der Verwendung &apos;seat&apos;</translation>
    </message>
    <message>
        <source>there is no room in the area of {}; move it to open ground, or enlarge it</source>
        <translation>im Bereich von {} ist kein Platz; verschieben Sie ihn auf freien Boden oder vergrößern Sie ihn</translation>
    </message>
    <message>
        <source>It waits beside {} at {}.</source>
        <translation>Er wartet neben {} bei {}.</translation>
    </message>
    <message>
        <source>It is waiting at {} for someone to talk to.</source>
        <translation>Er wartet bei {} auf einen Gesprächspartner.</translation>
    </message>
    <message>
        <source>Its turn has come at {}, and it steps up to the counter.</source>
        <translation>Er ist bei {} an der Reihe und tritt an den Schalter.</translation>
    </message>
    <message>
        <source>It has waited {:.0f} s in the queue for {}, and is number {} in line.</source>
        <translation>Er wartet seit {:.0f} s in der Schlange für {} und ist Nummer {}.</translation>
    </message>
    <message>
        <source>It is being served at {}, for {:.0f} s more.</source>
        <translation>Er wird bei {} bedient, noch {:.0f} s.</translation>
    </message>
    <message>
        <source>It sits at {}, for {:.0f} s more.</source>
        <translation>Er sitzt bei {}, noch {:.0f} s.</translation>
    </message>
    <message>
        <source>It talks with {} at {}, for {:.0f} s more.</source>
        <translation>Er redet mit {} bei {}, noch {:.0f} s.</translation>
    </message>
    <message>
        <source>It watches {}, for {:.0f} s more.</source>
        <translation>Er sieht {} zu, noch {:.0f} s.</translation>
    </message>
    <message>
        <source>It takes part in {}, for {:.0f} s more.</source>
        <translation>Er nimmt an {} teil, noch {:.0f} s.</translation>
    </message>
    <message>
        <source>It gave up {}, since there was no room.</source>
        <translation>Er hat {} aufgegeben, da kein Platz war.</translation>
    </message>
    <message>
        <source>It gave up {}, since the line was too long.</source>
        <translation>Er hat {} aufgegeben, da die Schlange zu lang war.</translation>
    </message>
    <message>
        <source>It gave up {}, since its patience ran out.</source>
        <translation>Er hat {} aufgegeben, da ihm die Geduld ausging.</translation>
    </message>
    <message>
        <source>It gave up {}, which has closed.</source>
        <translation>Er hat {} aufgegeben, da es geschlossen hat.</translation>
    </message>
    <message>
        <source>It gave up {}, since it could not get there.</source>
        <translation>Er hat {} aufgegeben, da er nicht hinkam.</translation>
    </message>
    <message>
        <source>It has finished at {}.</source>
        <translation>Er ist bei {} fertig.</translation>
    </message>
    <message>
        <source>It sits in its seat.</source>
        <translation>Er sitzt auf seinem Platz.</translation>
    </message>
    <message>
        <source>It will go back to its seat.</source>
        <translation>Er wird zu seinem Platz zurückgehen.</translation>
    </message>
    <message>
        <source>A feeling took it away from {}, and it will go back.</source>
        <translation>Ein Gefühl hat ihn von {} weggeführt, und er wird zurückgehen.</translation>
    </message>
    <message>
        <source>It is on its way to {}.</source>
        <translation>Er ist auf dem Weg zu {}.</translation>
    </message>
    <message>
        <source>It walks along {}, and leaves at its end.</source>
        <translation>Er geht {} entlang und verlässt die Welt an dessen Ende.</translation>
    </message>
    <message>
        <source>It came from {}, and is bound for {}.</source>
        <translation>Er kam aus {} und will zu {}.</translation>
    </message>
    <message>
        <source>It keeps with {}.</source>
        <translation>Er bleibt bei {}.</translation>
    </message>
    <message>
        <source>{} is holding its people back, since there is no room for them there; clear it, widen it, or lower its rate</source>
        <translation>{} hält Leute zurück, da dort kein Platz für sie ist; räumen oder verbreitern Sie die Stelle oder senken Sie die Rate</translation>
    </message>
    <message>
        <source>{} has stopped at its limit of {:.0f} inhabitants; give them a sink that they can reach, or raise its limit</source>
        <translation>{} hat an der Obergrenze von {:.0f} Bewohner angehalten; geben Sie ihnen eine erreichbare Senke oder erhöhen Sie die Grenze</translation>
    </message>
    <message>
        <source>The radius of the ring.</source>
        <translation>Der Radius des Kreises.</translation>
    </message>
    <message>
        <source>Dancers</source>
        <translation>Tänzer</translation>
    </message>
    <message>
        <source>How many it has room for.</source>
        <translation>Für wie viele Platz ist.</translation>
    </message>
    <message>
        <source>How fast they go round.</source>
        <translation>Wie schnell sie im Kreis gehen.</translation>
    </message>
    <message>
        <source>Ring dance</source>
        <translation>Reigen</translation>
    </message>
    <message>
        <source>People walk round in a ring.</source>
        <translation>Leute gehen im Kreis herum.</translation>
    </message>
    <message>
        <source>The station</source>
        <translation>Der Bahnhof</translation>
    </message>
    <message>
        <source>A station forecourt in the morning. Nobody here has a mind: it is all placed in the scene.</source>
        <translation>Ein Bahnhofsvorplatz am Morgen. Niemand hier hat eine Denkweise: Alles ist in der Szene platziert.</translation>
    </message>
    <message>
        <source>It flocks with nobody further off, however far it sees or hears.</source>
        <translation>Er schwärmt mit niemandem, der weiter weg ist, wie weit er auch sieht oder hört.</translation>
    </message>
    <message>
        <source>Change the folder of {}</source>
        <translation>Ordner von {} ändern</translation>
    </message>
    <message>
        <source>Dress {}</source>
        <translation>{} einkleiden</translation>
    </message>
    <message>
        <source>nothing that is selected has a position, or all of it is locked</source>
        <translation>nichts in der Auswahl hat eine Position, oder alles ist gesperrt</translation>
    </message>
    <message>
        <source>A house that nobody can enter.</source>
        <translation>Ein Haus, das niemand betreten kann.</translation>
    </message>
    <message>
        <source>A landmark.</source>
        <translation>Ein Wahrzeichen.</translation>
    </message>
    <message>
        <source>An arch to walk through.</source>
        <translation>Ein Bogen zum Hindurchgehen.</translation>
    </message>
    <message>
        <source>People walk round its trunk.</source>
        <translation>Die Leute gehen um den Stamm herum.</translation>
    </message>
    <message>
        <source>A basin with a jet.</source>
        <translation>Ein Becken mit Fontäne.</translation>
    </message>
    <message>
        <source>A pond, or a tank for swimmers.</source>
        <translation>Ein Teich oder ein Becken für Schwimmer.</translation>
    </message>
    <message>
        <source>A simple shape, of any size.</source>
        <translation>Eine einfache Form in beliebiger Größe.</translation>
    </message>
    <message>
        <source>A New Population</source>
        <translation>Eine neue Population</translation>
    </message>
    <message>
        <source>A New Herd</source>
        <translation>Eine neue Herde</translation>
    </message>
    <message>
        <source>Click the ground to place the couple</source>
        <translation>Klicken Sie auf den Boden, um das Paar zu platzieren</translation>
    </message>
    <message>
        <source>Into the mix of bodies of:</source>
        <translation>In die Körpermischung von:</translation>
    </message>
    <message>
        <source>As an accessory, to:</source>
        <translation>Als Accessoire an:</translation>
    </message>
    <message>
        <source>Their shares and accessories are in Properties, under Appearance. To vary their colours, click Add to Colours there.</source>
        <translation>Anteile und Zubehör stehen in den Eigenschaften unter „Aussehen“. Für verschiedene Farben klicken Sie dort auf „Zu ‚Farben‘ hinzufügen“.</translation>
    </message>
    <message>
        <source>Every Species of People</source>
        <translation>Alle Menschenarten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Give To</source>
        <translation>Geben an</translation>
    </message>
    <message>
        <source>Remove All Unused</source>
        <translation>Alle unbenutzten entfernen</translation>
    </message>
    <message>
        <source>What the library lists</source>
        <translation>Was die Bibliothek auflistet</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Unbenutzt</translation>
    </message>
    <message>
        <source>Gives the selected characters, models or clips to a species.</source>
        <translation>Gibt die ausgewählten Figuren, Modelle oder Clips einer Art.</translation>
    </message>
    <message>
        <source>Save as a prefab</source>
        <translation>Als Prefab speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>There is a prefab of that name. Replace it?</source>
        <translation>Es gibt ein Prefab dieses Namens. Ersetzen?</translation>
    </message>
    <message>
        <source>%1 is in the library of every world, under Prefabs.</source>
        <translation>%1 steht jetzt in der Bibliothek jeder Welt unter „Prefabs“.</translation>
    </message>
    <message>
        <source>Delete this prefab for good? The copies that were placed stay.</source>
        <translation>Dieses Prefab endgültig löschen? Platzierte Kopien bleiben.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message numerus="yes">
        <source>{} clip</source>
        <comment>{} clips</comment>
        <translation>
            <numerusform>{} Clip</numerusform>
            <numerusform>{} Clips</numerusform>
        </translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Street life</source>
        <translation>Straßenleben</translation>
    </message>
    <message>
        <source>Areas and links</source>
        <translation>Bereiche und Verbindungen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Every imported file is in use.</source>
        <translation>Jede importierte Datei wird verwendet.</translation>
    </message>
    <message>
        <source>Nothing of this kind matches. Choose All to search the rest.</source>
        <translation>Nichts dieser Art passt. Wählen Sie „Alle“, um im Rest zu suchen.</translation>
    </message>
    <message>
        <source>There are none yet. Drop files on the window to import them, or save a selection as a prefab.</source>
        <translation>Noch keine. Ziehen Sie Dateien zum Importieren ins Fenster, oder speichern Sie eine Auswahl als Prefab.</translation>
    </message>
    <message>
        <source>What the outliner lists</source>
        <translation>Was die Übersicht auflistet</translation>
    </message>
    <message>
        <source>less</source>
        <translation>weniger</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>Im Editor</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Click an axis to look along it.</source>
        <translation>Klicken Sie auf eine Achse, um an ihr entlang zu blicken.</translation>
    </message>
    <message>
        <source>How it feels about</source>
        <translation>Sein Gefühl für</translation>
    </message>
    <message>
        <source>It reacts to nobody just now. Choose or type a name above, to ask why not.</source>
        <translation>Er reagiert gerade auf niemanden. Wählen oder tippen Sie oben einen Namen, um zu fragen, warum nicht.</translation>
    </message>
    <message>
        <source>It is not in the world at this moment. Scrub the timeline to when it was.</source>
        <translation>Er ist gerade nicht in der Welt. Ziehen Sie die Zeitleiste zu einem Augenblick, in dem er da war.</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Along X</source>
        <translation>Entlang X</translation>
    </message>
    <message>
        <source>Along Z</source>
        <translation>Entlang Z</translation>
    </message>
    <message>
        <source>Align to the Lowest %1</source>
        <translation>Am kleinsten %1 ausrichten</translation>
    </message>
    <message>
        <source>Align the Middles in %1</source>
        <translation>Mitten in %1 ausrichten</translation>
    </message>
    <message>
        <source>Align to the Highest %1</source>
        <translation>Am größten %1 ausrichten</translation>
    </message>
    <message>
        <source>Distribute Evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Array…</source>
        <translation>Reihe…</translation>
    </message>
    <message>
        <source>Drop to the Surface</source>
        <translation>Auf die Oberfläche setzen</translation>
    </message>
    <message>
        <source>Ctrl+End</source>
        <translation>Ctrl+End</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Abdocken</translation>
    </message>
    <message>
        <source>Imported %1. Drag from the Library to the ground, or use its Give To.</source>
        <translation>%1 wurde importiert. Ziehen Sie es aus der Bibliothek auf den Boden, oder nutzen Sie „Geben an“.</translation>
    </message>
    <message>
        <source>Files imported: %1 of %2.</source>
        <translation>Importierte Dateien: %1 von %2.</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Gestalten</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Test</source>
        <comment>the workspace</comment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Put in a New &amp;Folder</source>
        <translation>In neuen Ordner legen</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Sa&amp;ve as a Prefab…</source>
        <translation>Als Pre&amp;fab speichern…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Shift+M</source>
        <translation>Shift+M</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>Align {}</source>
        <translation>{} ausrichten</translation>
    </message>
    <message>
        <source>Distribute {}</source>
        <translation>{} verteilen</translation>
    </message>
    <message>
        <source>Drop {}</source>
        <translation>{} absetzen</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2 m, and %L3 m high</source>
        <translation>Die Auswahl misst %L1 × %L2 m und ist %L3 m hoch</translation>
    </message>
    <message>
        <source>Click each point to measure from  ·  Click the last again to start anew  ·  Esc finishes</source>
        <translation>Klicken Sie jeden Messpunkt an  ·  Ein zweiter Klick auf den letzten beginnt neu  ·  Esc beendet</translation>
    </message>
    <message>
        <source>rises %L1 m</source>
        <translation>steigt um %L1 m</translation>
    </message>
    <message>
        <source>%L1 m in all</source>
        <translation>insgesamt %L1 m</translation>
    </message>
    <message>
        <source>Its folder in the editor&apos;s outliner.</source>
        <translation>Sein Ordner in der Übersicht des Editors.</translation>
    </message>
    <message>
        <source>It wanders.</source>
        <translation>Er streift umher.</translation>
    </message>
    <message>
        <source>It wanders, and is standing for now.</source>
        <translation>Er streift umher und steht gerade.</translation>
    </message>
    <message>
        <source>It follows its route.</source>
        <translation>Er folgt seiner Route.</translation>
    </message>
    <message>
        <source>It stands on its route.</source>
        <translation>Er steht auf seiner Route.</translation>
    </message>
    <message>
        <source>Its routine is to perform.</source>
        <translation>Seine Routine ist es, aufzutreten.</translation>
    </message>
    <message>
        <source>It goes back to where it stands.</source>
        <translation>Er geht zu seinem Platz zurück.</translation>
    </message>
    <message>
        <source>Its routine is to stand.</source>
        <translation>Seine Routine ist es, zu stehen.</translation>
    </message>
    <message>
        <source>Right-drag orbits, with Shift pans, with WASD flies  ·  Wheel zooms</source>
        <translation>Rechts ziehen kreist, mit Umschalt verschiebt, mit WASD fliegt  ·  Rad zoomt</translation>
    </message>
    <message>
        <source>Now walking and running as captured: %1. Animate › Gaits shows the clips.</source>
        <translation>Gehen und laufen jetzt wie aufgenommen: %1. Animieren › Gangarten zeigt die Clips.</translation>
    </message>
    <message>
        <source>moves by its own clips</source>
        <translation>nutzt eigene Clips</translation>
    </message>
    <message>
        <source>Seen: %1, to %2</source>
        <translation>Gesehen: %1, gegen %2</translation>
    </message>
    <message>
        <source>This one: %L1 %2</source>
        <translation>Bei diesem: %L1 %2</translation>
    </message>
    <message>
        <source>short and tall</source>
        <translation>klein und groß</translation>
    </message>
    <message>
        <source>Import fixes</source>
        <translation>Importkorrekturen</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>School of fish</source>
        <translation>Fischschwarm</translation>
    </message>
    <message>
        <source>Twenty fish that swim by muscle, see with retinas, and flee from pike.</source>
        <translation>Zwanzig Fische, die mit Muskeln schwimmen, mit Netzhäuten sehen und vor Hechten fliehen.</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Hecht</translation>
    </message>
    <message>
        <source>Hunts the school of fish by sight, once it is hungry.</source>
        <translation>Jagt den Fischschwarm auf Sicht, sobald er hungrig ist.</translation>
    </message>
    <message>
        <source>Its drives and intentions over the last minute</source>
        <translation>Seine Triebe und Vorhaben in der letzten Minute</translation>
    </message>
    <message>
        <source>wander</source>
        <comment>an intention</comment>
        <translation>streifen</translation>
    </message>
    <message>
        <source>avoid</source>
        <comment>an intention</comment>
        <translation>ausweichen</translation>
    </message>
    <message>
        <source>flee</source>
        <comment>an intention</comment>
        <translation>fliehen</translation>
    </message>
    <message>
        <source>eat</source>
        <comment>an intention</comment>
        <translation>fressen</translation>
    </message>
    <message>
        <source>school</source>
        <comment>an intention</comment>
        <translation>schwärmen</translation>
    </message>
    <message>
        <source>court</source>
        <comment>an intention</comment>
        <translation>balzen</translation>
    </message>
    <message>
        <source>Press Play and select a fish, to see its retinas, its muscles and its drives. Scrub the timeline to see any moment.</source>
        <translation>Starten Sie das Spiel und wählen Sie einen Fisch, um seine Netzhäute, Muskeln und Triebe zu sehen. Die Zeitleiste zeigt jeden Moment.</translation>
    </message>
    <message>
        <source>Drop Food</source>
        <translation>Futter streuen</translation>
    </message>
    <message>
        <source>Your avatar drops food into the water near it, if visitors may feed.</source>
        <translation>Ihr Avatar streut Futter in das Wasser in seiner Nähe, wenn Besucher füttern dürfen.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Stop Learning</source>
        <translation>Lernen beenden</translation>
    </message>
    <message>
        <source>Finds the stroke and the turn that suit the body of %1.</source>
        <translation>Findet den Schlag und die Wende, die zum Körper von %1 passen.</translation>
    </message>
    <message>
        <source>Select a fish or a species that has a motor system.</source>
        <translation>Wählen Sie einen Fisch oder eine Art mit Bewegungsapparat.</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Lernt…</translation>
    </message>
    <message>
        <source>Nothing was learned: %1.</source>
        <translation>Nichts gelernt: %1.</translation>
    </message>
    <message>
        <source>From %L1 to %L2 body lengths a second.</source>
        <translation>Von %L1 auf %L2 Körperlängen pro Sekunde.</translation>
    </message>
    <message>
        <source>The trials of learning</source>
        <translation>Die Lernversuche</translation>
    </message>
    <message>
        <source>Each dot is one trial swim, and the line is the best controller so far.</source>
        <translation>Jeder Punkt ist ein Schwimmversuch, und die Linie ist der bisher beste Regler.</translation>
    </message>
    <message>
        <source>Rate of turn</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Its muscles at work</source>
        <translation>Seine Muskeln bei der Arbeit</translation>
    </message>
    <message>
        <source>Its masses and springs, from above and from the side. A muscle is blue while it is slack, and red and thick when it contracts.</source>
        <translation>Seine Massen und Federn, von oben und von der Seite. Ein schlaffer Muskel ist blau, ein angespannter rot und dick.</translation>
    </message>
    <message>
        <source>What its two eyes see</source>
        <translation>Was seine beiden Augen sehen</translation>
    </message>
    <message>
        <source>A yellow ring marks its target, and a white line whatever else has a colour that it looks for.</source>
        <translation>Ein gelber Ring markiert sein Ziel, und eine weiße Linie alles andere, das eine gesuchte Farbe hat.</translation>
    </message>
    <message>
        <source>Left eye, %1°</source>
        <translation>Linkes Auge, %1°</translation>
    </message>
    <message>
        <source>Right eye, %1°</source>
        <translation>Rechtes Auge, %1°</translation>
    </message>
    <message>
        <source>Drop food</source>
        <translation>Futter streuen</translation>
    </message>
    <message>
        <source>%1 drops food</source>
        <translation>%1 streut Futter</translation>
    </message>
    <message>
        <source>Fish</source>
        <comment>a panel</comment>
        <translation>Fische</translation>
    </message>
    <message>
        <source>no species or inhabitant called {} has a motor system</source>
        <translation>keine Art und kein Bewohner namens {} hat einen Bewegungsapparat</translation>
    </message>
    <message>
        <source>nothing in this world has a motor system; give a swimming species &apos;motor: {kind: muscles}&apos;</source>
        <translation>nichts in dieser Welt hat einen Bewegungsapparat; geben Sie einer schwimmenden Art &apos;motor: {kind: muscles}&apos;</translation>
    </message>
    <message>
        <source>the motor system of {} does not learn</source>
        <translation>der Bewegungsapparat von {} lernt nicht</translation>
    </message>
    <message>
        <source>Motor system</source>
        <translation>Bewegungsapparat</translation>
    </message>
    <message>
        <source>Moves a swimmer by simulated muscles, in place of its limits on acceleration and turning.</source>
        <translation>Bewegt einen Schwimmer durch simulierte Muskeln, anstelle seiner Grenzen für Beschleunigung und Drehung.</translation>
    </message>
    <message>
        <source>Eyes</source>
        <comment>that see</comment>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Sees by casting rays, in place of its view cone. The distance of its vision still applies.</source>
        <translation>Sieht durch Strahlen, anstelle seines Sichtkegels. Seine Sichtweite gilt weiterhin.</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Triebe</translation>
    </message>
    <message>
        <source>Needs that choose what a swimmer does, in place of its routine.</source>
        <translation>Bedürfnisse, die anstelle der Routine bestimmen, was ein Schwimmer tut.</translation>
    </message>
    <message>
        <source>Feed the fish</source>
        <translation>Fische füttern</translation>
    </message>
    <message>
        <source>Visitors may drop food into water that is near them.</source>
        <translation>Besucher dürfen Futter in Wasser in ihrer Nähe streuen.</translation>
    </message>
    <message>
        <source>Clarity</source>
        <translation>Klarheit</translation>
    </message>
    <message>
        <source>For retinas, a colour fades to about a third over this distance.</source>
        <translation>Für Netzhäute verblasst eine Farbe über diese Strecke auf etwa ein Drittel.</translation>
    </message>
    <message>
        <source>Teach {} to swim</source>
        <translation>{} das Schwimmen beibringen</translation>
    </message>
    <message>
        <source>It drops food into the water near it at this time.</source>
        <translation>Er streut zu dieser Zeit Futter in das Wasser in seiner Nähe.</translation>
    </message>
    <message>
        <source>there is no intention {}; use {}</source>
        <translation>es gibt kein Vorhaben {}; verwenden Sie {}</translation>
    </message>
    <message>
        <source>{} is {:.1f} m away, and its eyes reach {:g} m.</source>
        <translation>{} ist {:.1Lf} m entfernt, und seine Augen reichen {:Lg} m weit.</translation>
    </message>
    <message>
        <source>It goes after what its eyes hold.</source>
        <translation>Er folgt dem, was seine Augen halten.</translation>
    </message>
    <message>
        <source>But its feeling toward {} overrules its drives.</source>
        <translation>Doch sein Gefühl für {} geht seinen Trieben vor.</translation>
    </message>
    <message>
        <source>Its eyes picked them out a moment ago.</source>
        <translation>Seine Augen haben das Gegenüber eben noch erkannt.</translation>
    </message>
    <message>
        <source>has a motor system or drives, which only a swimmer can use; set its body&apos;s travel to swim</source>
        <translation>hat einen Bewegungsapparat oder Triebe, die nur ein Schwimmer nutzen kann; stellen Sie seine Fortbewegung auf Schwimmen</translation>
    </message>
    <message>
        <source>has not learned to swim, and has only a random stroke; press Learn in the Fish panel, or run &apos;populace learn&apos;</source>
        <translation>hat nicht schwimmen gelernt und hat nur einen zufälligen Schlag; drücken Sie Lernen im Bereich Fische, oder führen Sie &apos;populace learn&apos; aus</translation>
    </message>
    <message>
        <source>starts out of the water, where its muscles cannot move it; put water there, or change its lowest and highest</source>
        <translation>beginnt außerhalb des Wassers, wo seine Muskeln ihn nicht bewegen können; setzen Sie Wasser dorthin, oder ändern Sie seine kleinste und größte Höhe</translation>
    </message>
    <message>
        <source>food</source>
        <translation>Futter</translation>
    </message>
    <message>
        <source>this world&apos;s author does not allow feeding</source>
        <translation>der Autor dieser Welt erlaubt kein Füttern</translation>
    </message>
    <message>
        <source>no water is within {:g} m; go nearer to it</source>
        <translation>im Umkreis von {:Lg} m ist kein Wasser; gehen Sie näher heran</translation>
    </message>
    <message>
        <source>there is enough food in the water; wait until some is eaten</source>
        <translation>im Wasser ist genug Futter; warten Sie, bis etwas gefressen ist</translation>
    </message>
    <message>
        <source>the eyes of {} have not picked {} out</source>
        <translation>die Augen von {} haben {} nicht erkannt</translation>
    </message>
    <message>
        <source>eyes and drives</source>
        <translation>Augen und Triebe</translation>
    </message>
    <message>
        <source>muscles</source>
        <translation>Muskeln</translation>
    </message>
    <message>
        <source>feeding</source>
        <translation>Fütterung</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Angst</translation>
    </message>
    <message>
        <source>Urge to mate</source>
        <translation>Paarungstrieb</translation>
    </message>
    <message>
        <source>Eats</source>
        <translation>Frisst</translation>
    </message>
    <message>
        <source>The species that it hunts when it is hungry.</source>
        <translation>Die Arten, die er jagt, wenn er hungrig ist.</translation>
    </message>
    <message>
        <source>Fears</source>
        <translation>Fürchtet</translation>
    </message>
    <message>
        <source>The species that it flees from.</source>
        <translation>Die Arten, vor denen er flieht.</translation>
    </message>
    <message>
        <source>Takes food</source>
        <translation>Nimmt Futter</translation>
    </message>
    <message>
        <source>It eats the food that visitors drop.</source>
        <translation>Er frisst das Futter, das Besucher streuen.</translation>
    </message>
    <message>
        <source>Hunger at first</source>
        <translation>Hunger zu Beginn</translation>
    </message>
    <message>
        <source>It looks for something to eat from 0.5 on.</source>
        <translation>Ab 0,5 sucht er etwas zu fressen.</translation>
    </message>
    <message>
        <source>Digestion</source>
        <translation>Verdauung</translation>
    </message>
    <message>
        <source>How long its hunger takes to go from 0 to 1.</source>
        <translation>Wie lange sein Hunger von 0 bis 1 braucht.</translation>
    </message>
    <message>
        <source>Mates every</source>
        <translation>Paart sich alle</translation>
    </message>
    <message>
        <source>How long its urge to mate takes to build up when it is fed. With 0 it never courts.</source>
        <translation>Wie lange sein Paarungstrieb zum Aufbau braucht, wenn er satt ist. Bei 0 balzt er nie.</translation>
    </message>
    <message>
        <source>Wariness</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>It flees from a predator that it sees this near.</source>
        <translation>Er flieht vor einem Räuber, den er so nah sieht.</translation>
    </message>
    <message>
        <source>Schools</source>
        <translation>Schwärmt</translation>
    </message>
    <message>
        <source>It swims with its own kind when nothing is more pressing.</source>
        <translation>Er schwimmt mit seinen Artgenossen, wenn nichts dringender ist.</translation>
    </message>
    <message>
        <source>Hides</source>
        <translation>Versteckt sich</translation>
    </message>
    <message>
        <source>It flees to something large of its own colour, and keeps still there. It needs retinas to find that.</source>
        <translation>Er flieht zu etwas Großem in seiner eigenen Farbe und hält dort still. Um es zu finden, braucht er Netzhäute.</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>Beharrlichkeit</translation>
    </message>
    <message>
        <source>How long it keeps an intention at least, unless it must avoid or flee.</source>
        <translation>Wie lange er mindestens bei einem Vorhaben bleibt, außer er muss ausweichen oder fliehen.</translation>
    </message>
    <message>
        <source>It flees: its fear is {:.2f}, from a predator seen {:.1f} s ago, and it calms below {:g}.</source>
        <translation>Er flieht: Seine Angst ist {:.2Lf}, wegen eines vor {:.1Lf} s gesehenen Räubers, und er beruhigt sich unter {:Lg}.</translation>
    </message>
    <message>
        <source>It wants to eat: its hunger is {:.2f}, and it saw something to eat {:.1f} s ago.</source>
        <translation>Er will fressen: Sein Hunger ist {:.2Lf}, und er sah vor {:.1Lf} s etwas Fressbares.</translation>
    </message>
    <message>
        <source>It courts: its urge to mate is {:.2f}, and a mate has answered for {:.1f} s.</source>
        <translation>Er balzt: Sein Paarungstrieb ist {:.2Lf}, und ein Partner antwortet seit {:.1Lf} s.</translation>
    </message>
    <message>
        <source>It schools, since it sees its own kind and nothing is more pressing.</source>
        <translation>Er schwärmt, da er Artgenossen sieht und nichts dringender ist.</translation>
    </message>
    <message>
        <source>It wanders, since nothing is more pressing.</source>
        <translation>Er streift umher, da nichts dringender ist.</translation>
    </message>
    <message>
        <source>For the moment it avoids something in its way.</source>
        <translation>Im Moment weicht er etwas aus, das ihm im Weg ist.</translation>
    </message>
    <message>
        <source>It keeps to that for {:.1f} s more.</source>
        <translation>Dabei bleibt er noch {:.1Lf} s.</translation>
    </message>
    <message>
        <source>It has given up a chase, and rests for {:.1f} s more.</source>
        <translation>Er hat eine Jagd aufgegeben und ruht noch {:.1Lf} s.</translation>
    </message>
    <message>
        <source>Its hunger is {:.2f}, but it sees nothing to eat.</source>
        <translation>Sein Hunger ist {:.2Lf}, aber er sieht nichts zu fressen.</translation>
    </message>
    <message>
        <source>Its hunger is {:.2f}, its fear {:.2f} and its urge to mate {:.2f}; each counts from {:g}.</source>
        <translation>Sein Hunger ist {:.2Lf}, seine Angst {:.2Lf} und sein Paarungstrieb {:.2Lf}; jeder zählt ab {:Lg}.</translation>
    </message>
    <message>
        <source>Receptors</source>
        <translation>Rezeptoren</translation>
    </message>
    <message>
        <source>How many there are across each retina. An even number is raised by one.</source>
        <translation>Wie viele quer über jede Netzhaut liegen. Eine gerade Zahl wird um eins erhöht.</translation>
    </message>
    <message>
        <source>Half-field</source>
        <translation>Halbes Sehfeld</translation>
    </message>
    <message>
        <source>How far each retina reaches from its eye&apos;s axis.</source>
        <translation>Wie weit jede Netzhaut von der Achse ihres Auges reicht.</translation>
    </message>
    <message>
        <source>Splay</source>
        <translation>Spreizung</translation>
    </message>
    <message>
        <source>How far to its own side each eye points at rest. 0 is straight ahead.</source>
        <translation>Wie weit jedes Auge in Ruhe zu seiner Seite zeigt. 0 ist geradeaus.</translation>
    </message>
    <message>
        <source>Colour tolerance</source>
        <translation>Farbtoleranz</translation>
    </message>
    <message>
        <source>How far a colour may be from one that it looks for. Black and white are 1 apart.</source>
        <translation>Wie weit eine Farbe von einer gesuchten abweichen darf. Schwarz und Weiß liegen 1 auseinander.</translation>
    </message>
    <message>
        <source>Least contrast</source>
        <translation>Mindestkontrast</translation>
    </message>
    <message>
        <source>How far an inhabitant&apos;s colour must be from its background, to be seen.</source>
        <translation>Wie weit die Farbe eines Bewohners von seinem Hintergrund abweichen muss, damit er gesehen wird.</translation>
    </message>
    <message>
        <source>The colours of a thing that it goes after, if it has no drives.</source>
        <translation>Die Farben eines Dings, dem er folgt, wenn er keine Triebe hat.</translation>
    </message>
    <message>
        <source>Target size</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>How large that thing is. A patch five times as wide is background.</source>
        <translation>Wie groß dieses Ding ist. Ein fünfmal so breiter Fleck ist Hintergrund.</translation>
    </message>
    <message>
        <source>predators</source>
        <translation>Räubern</translation>
    </message>
    <message>
        <source>prey</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>its own kind</source>
        <translation>Artgenossen</translation>
    </message>
    <message>
        <source>the colours that it follows</source>
        <translation>den Farben, denen er folgt</translation>
    </message>
    <message>
        <source>It looks for nothing in particular.</source>
        <translation>Er sucht nach nichts Bestimmtem.</translation>
    </message>
    <message>
        <source>It looks for {}.</source>
        <translation>Er sucht nach {}.</translation>
    </message>
    <message>
        <source>Its eyes hold a target {:.1f} m away, {:.0f}° to the side and {:+.0f}° up.</source>
        <translation>Seine Augen halten ein Ziel in {:.1Lf} m Entfernung, {:.0Lf}° zur Seite und {:+.0Lf}° nach oben.</translation>
    </message>
    <message>
        <source>Its eyes jump to something that they have glimpsed.</source>
        <translation>Seine Augen springen zu etwas, das sie erspäht haben.</translation>
    </message>
    <message>
        <source>No receptor has such a colour.</source>
        <translation>Kein Rezeptor hat eine solche Farbe.</translation>
    </message>
    <message>
        <source>All that has such a colour is too large, and counts as background.</source>
        <translation>Alles, was eine solche Farbe hat, ist zu groß und gilt als Hintergrund.</translation>
    </message>
    <message>
        <source>It finds such colours, and holds no target.</source>
        <translation>Er findet solche Farben und hält kein Ziel.</translation>
    </message>
    <message>
        <source>{} is hidden behind {}.</source>
        <translation>{} ist hinter {} verborgen.</translation>
    </message>
    <message>
        <source>{} is {:.0f}° off the axis of the nearer eye, whose half-field is {:g}°.</source>
        <translation>{} liegt {:.0Lf}° neben der Achse des näheren Auges, dessen halbes Sehfeld {:Lg}° beträgt.</translation>
    </message>
    <message>
        <source>{} falls between its receptors, which are {:.0f}° apart there.</source>
        <translation>{} fällt zwischen seine Rezeptoren, die dort {:.0Lf}° auseinanderliegen.</translation>
    </message>
    <message>
        <source>Its search for {} passes them over: they are part of a patch of that colour {:.1f} m wide, which counts as background.</source>
        <translation>Seine Suche nach {} übergeht das Gegenüber: Es gehört zu einem {:.1Lf} m breiten Fleck dieser Farbe, der als Hintergrund gilt.</translation>
    </message>
    <message>
        <source>Its search for {} finds them.</source>
        <translation>Seine Suche nach {} findet das Gegenüber.</translation>
    </message>
    <message>
        <source>It is not attending to {} just now.</source>
        <translation>Er sucht gerade nicht nach {}.</translation>
    </message>
    <message>
        <source>Their colour reaches it as {}, which is {:.2f} from the nearest that it knows; its tolerance is {:g}.</source>
        <translation>Die Farbe des Gegenübers erreicht ihn als {}, was {:.2Lf} von der nächsten bekannten abweicht; seine Toleranz ist {:Lg}.</translation>
    </message>
    <message numerus="yes">
        <source>{1} falls on {0} receptor.</source>
        <comment>{1} falls on {0} receptors.</comment>
        <translation>
            <numerusform>{1} fällt auf {0} Rezeptor.</numerusform>
            <numerusform>{1} fällt auf {0} Rezeptoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against {} their contrast is {:.2f}, and it needs {:g}.</source>
        <translation>Vor {} ist der Kontrast des Gegenübers {:.2Lf}, und er braucht {:Lg}.</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>dem Hintergrund</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Tail beats a second, at full effort.</source>
        <translation>Schwanzschläge pro Sekunde bei voller Kraft.</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>Amplituden</translation>
    </message>
    <message>
        <source>How far the front, middle and rear muscles contract in a stroke.</source>
        <translation>Wie weit sich die vorderen, mittleren und hinteren Muskeln bei einem Schlag zusammenziehen.</translation>
    </message>
    <message>
        <source>Phase lags</source>
        <translation>Phasenverzug</translation>
    </message>
    <message>
        <source>How far the middle muscles lag behind the front ones, and the rear behind the middle.</source>
        <translation>Wie weit die mittleren Muskeln den vorderen nacheilen, und die hinteren den mittleren.</translation>
    </message>
    <message>
        <source>Speed reached</source>
        <translation>Erreichtes Tempo</translation>
    </message>
    <message>
        <source>Body lengths a second at full effort, as measured in learning.</source>
        <translation>Körperlängen pro Sekunde bei voller Kraft, wie beim Lernen gemessen.</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>Biegungen</translation>
    </message>
    <message>
        <source>How far the front, middle and rear muscles contract in a full turn.</source>
        <translation>Wie weit sich die vorderen, mittleren und hinteren Muskeln bei einer vollen Wende zusammenziehen.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>The share of a full turn for each radian that it is off course.</source>
        <translation>Der Anteil einer vollen Wende für jeden Radiant Kursabweichung.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>How far ahead it allows for the turn under way.</source>
        <translation>Wie weit voraus er die laufende Wende einrechnet.</translation>
    </message>
    <message>
        <source>Stroke kept</source>
        <translation>Restschlag</translation>
    </message>
    <message>
        <source>The share of its stroke that it keeps in a full turn.</source>
        <translation>Der Anteil seines Schlags, den er in einer vollen Wende behält.</translation>
    </message>
    <message>
        <source>Body width</source>
        <translation>Körperbreite</translation>
    </message>
    <message>
        <source>From side to side, as a share of its length.</source>
        <translation>Von Seite zu Seite, als Anteil seiner Länge.</translation>
    </message>
    <message>
        <source>Body depth</source>
        <translation>Körperhöhe</translation>
    </message>
    <message>
        <source>From back to belly, as a share of its length.</source>
        <translation>Vom Rücken zum Bauch, als Anteil seiner Länge.</translation>
    </message>
    <message>
        <source>Tail fin</source>
        <translation>Schwanzflosse</translation>
    </message>
    <message>
        <source>The height of the tail fin, as a share of its length.</source>
        <translation>Die Höhe der Schwanzflosse, als Anteil seiner Länge.</translation>
    </message>
    <message>
        <source>Pectoral fins</source>
        <translation>Brustflossen</translation>
    </message>
    <message>
        <source>Their area, as a share of its length squared. They pitch and brake it.</source>
        <translation>Ihre Fläche, als Anteil seiner Länge zum Quadrat. Sie neigen und bremsen ihn.</translation>
    </message>
    <message>
        <source>A softer body gives way more to the water.</source>
        <translation>Ein weicherer Körper gibt dem Wasser mehr nach.</translation>
    </message>
    <message>
        <source>Contraction</source>
        <translation>Kontraktion</translation>
    </message>
    <message>
        <source>The share of its length by which a muscle can shorten. 0 is slack.</source>
        <translation>Der Anteil seiner Länge, um den sich ein Muskel verkürzen kann. 0 ist schlaff.</translation>
    </message>
    <message>
        <source>Picks its first random stroke, and the trials of learning.</source>
        <translation>Wählt seinen ersten zufälligen Schlag und die Lernversuche.</translation>
    </message>
    <message>
        <source>Swim controller</source>
        <translation>Schwimmregler</translation>
    </message>
    <message>
        <source>Learning sets it. With none, the fish has its first random stroke.</source>
        <translation>Das Lernen setzt ihn. Ohne ihn hat der Fisch seinen ersten zufälligen Schlag.</translation>
    </message>
    <message>
        <source>Turn controller</source>
        <translation>Wenderegler</translation>
    </message>
    <message>
        <source>Learning sets it. With none, the fish turns as chance has it.</source>
        <translation>Das Lernen setzt ihn. Ohne ihn wendet der Fisch, wie es der Zufall will.</translation>
    </message>
    <message>
        <source>its muscles are slack, so it cannot learn; raise its contraction</source>
        <translation>seine Muskeln sind schlaff, daher kann er nicht lernen; erhöhen Sie seine Kontraktion</translation>
    </message>
    <message>
        <source>learning was stopped</source>
        <translation>das Lernen wurde beendet</translation>
    </message>
    <message>
        <source>Swimming muscles</source>
        <translation>Schwimmmuskeln</translation>
    </message>
    <message>
        <source>A body of masses and springs, which moves only because water pushes back on it.</source>
        <translation>Ein Körper aus Massen und Federn, der sich nur bewegt, weil Wasser gegen ihn drückt.</translation>
    </message>
    <message>
        <source>Retinas</source>
        <translation>Netzhäute</translation>
    </message>
    <message>
        <source>Two eyes that turn, and find things by their colours.</source>
        <translation>Zwei Augen, die sich drehen und Dinge an ihren Farben finden.</translation>
    </message>
    <message>
        <source>Hunger, fear and the urge to mate choose what it does.</source>
        <translation>Hunger, Angst und Paarungstrieb bestimmen, was er tut.</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquarium</translation>
    </message>
    <message>
        <source>Fish that swim by muscle and see with their own eyes. Select one in play, and open the Fish panel.</source>
        <translation>Fische, die mit Muskeln schwimmen und mit eigenen Augen sehen. Wählen Sie im Spiel einen aus, und öffnen Sie den Bereich Fische.</translation>
    </message>
    <message>
        <source>Dances once three observers are watching.</source>
        <translation>Tanzt, sobald drei Zuschauer zusehen.</translation>
    </message>
    <message>
        <source>Sun hat</source>
        <translation>Sonnenhut</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Zylinderhut</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Mütze</translation>
    </message>
    <message>
        <source>Backpack</source>
        <translation>Rucksack</translation>
    </message>
    <message>
        <source>Briefcase</source>
        <translation>Aktentasche</translation>
    </message>
    <message>
        <source>Shopping bag</source>
        <translation>Einkaufstasche</translation>
    </message>
    <message>
        <source>Busker</source>
        <translation>Straßenkünstler</translation>
    </message>
    <message>
        <source>Benches</source>
        <translation>Bänke</translation>
    </message>
    <message>
        <source>They are %L1 m tall. To change that, double-click one and set its Height.</source>
        <translation>Sie sind %L1 m groß. Um das zu ändern, doppelklicken Sie auf einen und setzen Sie seine Höhe.</translation>
    </message>
    <message>
        <source>use Give To</source>
        <translation>mit „Geben an“</translation>
    </message>
    <message>
        <source>An accessory. Select it, and give it to a species.</source>
        <translation>Ein Zubehör. Wählen Sie es aus und geben Sie es einer Art.</translation>
    </message>
    <message>
        <source>A street performer, whom passers-by stop to watch.</source>
        <translation>Ein Straßenkünstler, bei dem Passanten stehen bleiben und zusehen.</translation>
    </message>
    <message>
        <source>People go to a place, such as a room upstairs in a house, and stay a while.</source>
        <translation>Die Leute gehen an einen Ort, etwa in ein Zimmer im Obergeschoss eines Hauses, und bleiben eine Weile.</translation>
    </message>
    <message>
        <source>Told by %1: %2, to %3</source>
        <translation>Erzählt von %1: %2, gegen %3</translation>
    </message>
    <message>
        <source>Who is listed</source>
        <translation>Wer aufgeführt wird</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Those who met a visitor</source>
        <translation>Wer einem Besucher begegnete</translation>
    </message>
    <message>
        <source>Those who saw harassment</source>
        <translation>Wer eine Belästigung sah</translation>
    </message>
    <message>
        <source>Those who were told of it</source>
        <translation>Wer davon erfuhr</translation>
    </message>
    <message>
        <source>(see the Library)</source>
        <translation>(siehe Bibliothek)</translation>
    </message>
    <message>
        <source>Read like this, %1 is %L2 × %L3 m, and %L4 m high. Its lowest floor is on the ground.</source>
        <translation>So gelesen misst %1 %L2 × %L3 m und ist %L4 m hoch. Die unterste Etage liegt auf dem Boden.</translation>
    </message>
    <message>
        <source>Drag over the seats that people may use, or over open ground for benches</source>
        <translation>Ziehen Sie über die Sitze, die benutzt werden dürfen, oder für Bänke über freien Boden</translation>
    </message>
    <message>
        <source>Click where the busker performs</source>
        <translation>Klicken Sie dorthin, wo der Straßenkünstler auftritt</translation>
    </message>
    <message>
        <source>Click the floor that people should go to. To see indoors, choose a floor in the status bar</source>
        <translation>Klicken Sie auf den Boden, zu dem die Leute gehen sollen. Für den Blick ins Innere wählen Sie in der Statusleiste eine Etage</translation>
    </message>
    <message>
        <source>An imported model. The editor&apos;s Library has hats and bags that are ready made.</source>
        <translation>Ein importiertes Modell. Die Bibliothek des Editors hat fertige Hüte und Taschen.</translation>
    </message>
    <message>
        <source>It has told {}.</source>
        <translation>Er hat es {} erzählt.</translation>
    </message>
    <message>
        <source>It remembers that {}, {}.</source>
        <translation>Er erinnert sich: {}, {}.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Anlaufstelle</translation>
    </message>
    <message>
        <source>Twenty people who stroll about, many with friends, and gossip about how you treat them.</source>
        <translation>Zwanzig Leute, die umherschlendern, viele mit Freunden, und darüber reden, wie Sie sie behandeln.</translation>
    </message>
    <message>
        <source>They hold hands wherever they did in the capture: %1% of the dance. To see or add holds, click Animate.</source>
        <translation>Sie halten sich an den Händen, wo sie es in der Aufnahme taten: %1 % des Tanzes. Um Griffe zu sehen oder hinzuzufügen, klicken Sie auf Animieren.</translation>
    </message>
    <message>
        <source>All imported walks and runs, to:</source>
        <translation>Alles importierte Gehen und Laufen, an:</translation>
    </message>
    <message>
        <source>Nobody is listed yet. Press Play, and meet someone who has Adapts on, under Temperament.</source>
        <translation>Noch niemand aufgeführt. Starten Sie das Spiel und begegnen Sie jemandem, der sich anpasst (unter Temperament).</translation>
    </message>
    <message>
        <source>The world&apos;s look is now Realistic.</source>
        <translation>Die Welt hat jetzt das realistische Aussehen.</translation>
    </message>
    <message>
        <source>A bump by {} is remembered by {}.</source>
        <translation>An einen Zusammenstoß mit {} erinnern sich: {}.</translation>
    </message>
    <message>
        <source>A bump by {} was seen by {}.</source>
        <translation>Einen Stoß von {} gesehen haben: {}.</translation>
    </message>
    <message>
        <source>Word of a bump by {} has reached {}.</source>
        <translation>Von einem Stoß von {} gehört haben: {}.</translation>
    </message>
    <message>
        <source>It has no companion to tell, and would pass this on only in a circle of talkers.</source>
        <translation>Er hat keinen Begleiter, dem er es erzählen könnte, und gäbe es nur in einer Gesprächsrunde weiter.</translation>
    </message>
</context>
</TS>
