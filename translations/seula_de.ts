<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Interrupted. What was done is stored; &quot;seula resume %1&quot; goes on.</source>
        <translation>Unterbrochen. Der bisherige Stand ist gespeichert; „seula resume %1“ setzt fort.</translation>
    </message>
    <message>
        <source>--fault-set and --sample are for the figures of a trial: %1.</source>
        <translation>--fault-set und --sample gelten für die Abbildungen eines Versuchs: %1.</translation>
    </message>
    <message>
        <source>Campaign %1 has no figure &quot;%2&quot;.%3</source>
        <translation>Kampagne %1 hat keine Abbildung „%2“.%3</translation>
    </message>
    <message>
        <source>Nothing can be laid over the figure &quot;%1&quot;.</source>
        <translation>Die Abbildung „%1“ lässt sich nicht überlagern.</translation>
    </message>
    <message>
        <source>--false-alarms and --threshold are for the export of a supervisor as onnx.</source>
        <translation>--false-alarms und --threshold gelten für den Export eines Supervisors als onnx.</translation>
    </message>
    <message>
        <source>--scheme is for the export of masks, of a tuned network, or of a hardened program.</source>
        <translation>--scheme gilt für den Export von Masken, eines abgestimmten Netzes oder eines gehärteten Programms.</translation>
    </message>
    <message>
        <source>Say with -o where to save the %1 file.</source>
        <translation>Geben Sie mit -o an, wo die %1-Datei gespeichert werden soll.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>seula: The window needs a display. The commands do not; see seula --help.</source>
        <translation>seula: Das Fenster benötigt ein Display, die Befehle nicht; siehe seula --help.</translation>
    </message>
    <message>
        <source>Seula shows how a neural network fails when bits flip. Without a command it opens its window.</source>
        <translation>Seula zeigt, wie ein neuronales Netz ausfällt, wenn Bits kippen. Ohne Befehl öffnet es sein Fenster.</translation>
    </message>
    <message>
        <source>A model, data, a campaign file or a database to open in the window</source>
        <translation>Modell, Daten, Kampagnendatei oder Datenbank zum Öffnen im Fenster</translation>
    </message>
    <message>
        <source>The database of campaigns; without it, your own</source>
        <translation>Die Datenbank der Kampagnen; ohne Angabe Ihre eigene</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>Ein einziges JSON-Dokument ausgeben</translation>
    </message>
    <message>
        <source>Default: the one chosen in the window, or the system&apos;s</source>
        <translation>Standard: die im Fenster gewählte oder die des Systems</translation>
    </message>
    <message>
        <source>Layers, parameters, bits and hash of a model</source>
        <translation>Schichten, Parameter, Bits und Hash eines Modells</translation>
    </message>
    <message>
        <source>ONNX, TorchScript, .pt2, .safetensors or .pth</source>
        <translation>ONNX, TorchScript, .pt2, .safetensors oder .pth</translation>
    </message>
    <message>
        <source>Run a campaign file</source>
        <translation>Eine Kampagnendatei ausführen</translation>
    </message>
    <message>
        <source>Run only part I of N, counted from 0</source>
        <translation>Nur Teil I von N ausführen, gezählt ab 0</translation>
    </message>
    <message>
        <source>Write I/N, with I from 0 to N - 1 and N at most %1.</source>
        <translation>Schreiben Sie I/N, mit I von 0 bis N - 1 und N höchstens %1.</translation>
    </message>
    <message>
        <source>Go on with a campaign that did not finish</source>
        <translation>Eine nicht abgeschlossene Kampagne fortsetzen</translation>
    </message>
    <message>
        <source>List the stored campaigns</source>
        <translation>Die gespeicherten Kampagnen auflisten</translation>
    </message>
    <message>
        <source>A campaign&apos;s finding, summary and inputs</source>
        <translation>Befund, Zusammenfassung und Eingaben einer Kampagne</translation>
    </message>
    <message>
        <source>Print a table as CSV, or save it or another file</source>
        <translation>Eine Tabelle als CSV ausgeben oder sie oder eine andere Datei speichern</translation>
    </message>
    <message>
        <source>A table or a file that &quot;show&quot; lists</source>
        <translation>Eine Tabelle oder Datei, die „show“ auflistet</translation>
    </message>
    <message>
        <source>Whose masks, tuned network or hardened program. Default: the leading one&apos;s</source>
        <translation>Schema der Masken, des abgestimmten Netzes oder des gehärteten Programms. Standard: das führende</translation>
    </message>
    <message>
        <source>For a supervisor: the share of fault-free inputs that may raise an alarm</source>
        <translation>Für einen Supervisor: der Anteil fehlerfreier Eingaben, der einen Alarm auslösen darf</translation>
    </message>
    <message>
        <source>For a supervisor: the log-odds above which it raises an alarm</source>
        <translation>Für einen Supervisor: die Log-Odds, oberhalb derer er Alarm auslöst</translation>
    </message>
    <message>
        <source>Train a forest on the instructions that campaigns have measured</source>
        <translation>Einen Forest auf den Instruktionen trainieren, die Kampagnen gemessen haben</translation>
    </message>
    <message>
        <source>Their numbers</source>
        <translation>Deren Nummern</translation>
    </message>
    <message>
        <source>The .json file for study.forest</source>
        <translation>Die .json-Datei für study.forest</translation>
    </message>
    <message>
        <source>One that &quot;show&quot; lists</source>
        <translation>Eine, die „show“ auflistet</translation>
    </message>
    <message>
        <source>Other campaigns to lay over it, such as 2,3</source>
        <translation>Weitere Kampagnen zum Überlagern, z.&#xa0;B. 2,3</translation>
    </message>
    <message>
        <source>For a trial&apos;s figures. Default: the first that fails</source>
        <translation>Für die Abbildungen eines Versuchs. Standard: der erste mit Ausfall</translation>
    </message>
    <message>
        <source>For a trial&apos;s figures, counted from 0</source>
        <translation>Für die Abbildungen eines Versuchs, gezählt ab 0</translation>
    </message>
    <message>
        <source>Also --db FILE and --json; see seula --help.</source>
        <translation>Außerdem --db FILE und --json; siehe seula --help.</translation>
    </message>
    <message>
        <source>Find a campaign&apos;s moved inputs again, by their hashes</source>
        <translation>Verschobene Eingaben einer Kampagne anhand ihrer Hashes wiederfinden</translation>
    </message>
    <message>
        <source>The files, or folders that hold them</source>
        <translation>Die Dateien oder Ordner, die sie enthalten</translation>
    </message>
    <message>
        <source>Where to save it; a table in a .tex file is LaTeX</source>
        <translation>Der Speicherort; eine Tabelle in einer .tex-Datei ist LaTeX</translation>
    </message>
    <message>
        <source>A .toml file</source>
        <translation>Eine .toml-Datei</translation>
    </message>
    <message>
        <source>The reference engine runs the whole network for every trial</source>
        <translation>Die Referenz-Engine rechnet für jeden Versuch das ganze Netz</translation>
    </message>
    <message>
        <source>Save a figure, in the style that is stored with the campaign</source>
        <translation>Eine Abbildung im Stil speichern, der bei der Kampagne hinterlegt ist</translation>
    </message>
    <message>
        <source>A picture (.svg, .pdf, .png), its data (.csv, .tex) or its caption (.txt)</source>
        <translation>Ein Bild (.svg, .pdf, .png), seine Daten (.csv, .tex) oder sein Bildtext (.txt)</translation>
    </message>
    <message>
        <source>Start from the default style, not the stored one</source>
        <translation>Vom Standardstil ausgehen, nicht vom gespeicherten</translation>
    </message>
    <message>
        <source>In mm. Default: 200</source>
        <translation>In mm. Standard: 200</translation>
    </message>
    <message>
        <source>In mm. Default: what it needs</source>
        <translation>In mm. Standard: nach Bedarf</translation>
    </message>
    <message>
        <source>An installed family</source>
        <translation>Eine installierte Schriftfamilie</translation>
    </message>
    <message>
        <source>In points. Default: 9</source>
        <translation>In Punkt. Standard: 9</translation>
    </message>
    <message>
        <source>Default: colour</source>
        <translation>Standard: farbig</translation>
    </message>
    <message>
        <source>Default: with titles</source>
        <translation>Standard: mit Titeln</translation>
    </message>
    <message>
        <source>Of a PNG. Default: 300</source>
        <translation>Für ein PNG. Standard: 300</translation>
    </message>
    <message>
        <source>Of the panels. Default: 1</source>
        <translation>Für die Teilbilder. Standard: 1</translation>
    </message>
    <message>
        <source>Default: shared</source>
        <translation>Standard: gleiche Skalen</translation>
    </message>
    <message>
        <source>Store this style with the campaign</source>
        <translation>Diesen Stil mit der Kampagne speichern</translation>
    </message>
    <message>
        <source>Write a campaign and a figure, as in 2:heatmap.</source>
        <translation>Geben Sie eine Kampagne und eine Abbildung an, z.&#xa0;B. 2:heatmap.</translation>
    </message>
    <message>
        <source>Another figure beside it, such as 2:heatmap; may be repeated</source>
        <translation>Eine weitere Abbildung daneben, z.&#xa0;B. 2:heatmap; mehrfach möglich</translation>
    </message>
    <message>
        <source>Write one document on some campaigns</source>
        <translation>Ein Dokument über mehrere Kampagnen schreiben</translation>
    </message>
    <message>
        <source>A .pdf or .html file</source>
        <translation>Eine .pdf- oder .html-Datei</translation>
    </message>
    <message>
        <source>Check this installation against known answers</source>
        <translation>Diese Installation anhand bekannter Ergebnisse prüfen</translation>
    </message>
    <message>
        <source>Join the shards of a campaign into one</source>
        <translation>Die Shards einer Kampagne zusammenführen</translation>
    </message>
    <message>
        <source>The shards&apos; databases</source>
        <translation>Die Datenbanken der Shards</translation>
    </message>
    <message>
        <source>Run a campaign on Slurm, in shards that are then merged</source>
        <translation>Eine Kampagne auf Slurm ausführen, in Shards, die danach zusammengeführt werden</translation>
    </message>
    <message>
        <source>For each shard. Default: 1</source>
        <translation>Je Shard. Standard: 1</translation>
    </message>
    <message>
        <source>MiB for each shard&apos;s fault-free activations. Default: 1024</source>
        <translation>MiB für die fehlerfreien Aktivierungen je Shard. Standard: 1024</translation>
    </message>
    <message>
        <source>How many jobs</source>
        <translation>Anzahl der Jobs</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=2:00:00; may be repeated</source>
        <translation>Eine Option für sbatch, z.&#xa0;B. --sbatch=--time=2:00:00; mehrfach möglich</translation>
    </message>
    <message>
        <source>The campaign&apos;s number</source>
        <translation>Die Nummer der Kampagne</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>Standard: alle</translation>
    </message>
    <message>
        <source>Default: cpu</source>
        <translation>Standard: cpu</translation>
    </message>
    <message>
        <source>MiB for fault-free activations. Default: 96 a core, at least 1024</source>
        <translation>MiB für fehlerfreie Aktivierungen. Standard: 96 je Kern, mindestens 1024</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file.%2</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.%2</translation>
    </message>
    <message>
        <source>Campaign %1: %2%, about %3 left</source>
        <translation>Kampagne %1: %2&#xa0;%, noch etwa %3</translation>
    </message>
    <message>
        <source>Campaign %1: %2%</source>
        <translation>Kampagne %1: %2&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>bits of weights</source>
        <translation>Gewichtsbits</translation>
    </message>
    <message>
        <source>Campaign %1, &quot;%2&quot; (%3): %4 after %5</source>
        <translation>Kampagne %1, „%2“ (%3): %4 nach %5</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>%1, %2 engine</source>
        <translation>%1, Engine %2</translation>
    </message>
    <message>
        <source>tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>figures of a trial</source>
        <translation>Abbildungen eines Versuchs</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Slurm has the shards as job %1, and their merge as job %2.
Scripts, logs and shards are in %3</source>
        <translation>Slurm führt die Shards als Job %1 und ihre Zusammenführung als Job %2.
Skripte, Protokolle und Shards liegen in %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Drag to move the threshold</source>
        <translation>Ziehen verschiebt die Schwelle</translation>
    </message>
    <message>
        <source>
Band: %1 to %2</source>
        <translation>
Band: %1 bis %2</translation>
    </message>
    <message>
        <source>No failure seen</source>
        <translation>Ohne Ausfall</translation>
    </message>
    <message>
        <source>Not sampled</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>Keine Beispiele</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>No failure seen (below %1)
%2</source>
        <translation>Kein Ausfall beobachtet (unter %1)
%2</translation>
    </message>
    <message>
        <source>%1: %2
Interval: %3
%4</source>
        <translation>%1: %2
Intervall: %3
%4</translation>
    </message>
    <message>
        <source>Non-finite</source>
        <translation>Nicht endlich</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>Harmlos</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>Fault set %1: %2</source>
        <translation>Fehlersatz %1: %2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>Kampagne %1</translation>
    </message>
    <message>
        <source>Seula %1, %2 engine, seed %3</source>
        <translation>Seula %1, Engine %2, Seed %3</translation>
    </message>
    <message>
        <source>Choose a file (Alt+Down)</source>
        <translation>Datei wählen (Alt+Pfeil nach unten)</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>Gewichte (*.safetensors)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>How the campaign is listed.</source>
        <translation>So erscheint die Kampagne in der Liste.</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>Wie das Modell</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same results.</source>
        <translation>Derselbe Seed liefert dieselben Ergebnisse.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>ONNX, TorchScript, a .pt2 of torch.export, or the weights of a known network.</source>
        <translation>ONNX, TorchScript, eine .pt2-Datei aus torch.export oder die Gewichte eines bekannten Netzes.</translation>
    </message>
    <message>
        <source>ONNX or PyTorch</source>
        <translation>ONNX oder PyTorch</translation>
    </message>
    <message>
        <source>Input shape</source>
        <translation>Eingabeform</translation>
    </message>
    <message>
        <source>Of one sample, such as 3, 224, 224, for a file that does not fix it.</source>
        <translation>Die Form eines Beispiels, z.&#xa0;B. 3, 224, 224, wenn die Datei sie nicht festlegt.</translation>
    </message>
    <message>
        <source>From file or data</source>
        <translation>Aus Datei oder Daten</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>A folder of images (drop it on the window), .npy, .npz, a CSV table, IDX images or a CIFAR batch.</source>
        <translation>Ein Bildordner (auf das Fenster ziehen), .npy, .npz, eine CSV-Tabelle, IDX-Bilder oder ein CIFAR-Batch.</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>Ordner oder Datei</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The usual mean and std of a data set. ImageNet also keeps the central 87.5% of image files. Automatic is what the model knows.</source>
        <translation>Mittelwert und Standardabweichung, wie für einen Datensatz üblich. ImageNet behält zudem die mittleren 87,5&#xa0;% von Bilddateien. „Automatisch“ nutzt die Angaben des Modells.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>A CSV, .npy or IDX file.</source>
        <translation>Eine CSV-, .npy- oder IDX-Datei.</translation>
    </message>
    <message>
        <source>With the data</source>
        <translation>Aus den Daten</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
    <message>
        <source>Its name in the header of a CSV file.</source>
        <translation>Ihr Name in der Kopfzeile einer CSV-Datei.</translation>
    </message>
    <message>
        <source>label or class</source>
        <translation>label oder class</translation>
    </message>
    <message>
        <source>Resize to</source>
        <translation>Skalieren auf</translation>
    </message>
    <message>
        <source>The shorter side of each image, in pixels.</source>
        <translation>Die kürzere Seite jedes Bilds, in Pixeln.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Crop to</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>The side of the square that is cut from the centre.</source>
        <translation>Die Seitenlänge des Quadrats, das aus der Mitte ausgeschnitten wird.</translation>
    </message>
    <message>
        <source>The model&apos;s input</source>
        <translation>Wie Modelleingabe</translation>
    </message>
    <message>
        <source>Resize by</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Automatic is bilinear, or as the model was trained.</source>
        <translation>„Automatisch“ ist bilinear oder wie beim Training des Modells.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Use only this many, from the start of the file.</source>
        <translation>Nur so viele verwenden, ab dem Anfang der Datei.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Subtracted after bytes are scaled to 0..1: one number, or one a channel, such as 0.49, 0.48, 0.45.</source>
        <translation>Wird abgezogen, nachdem Bytes auf 0..1 skaliert sind: eine Zahl oder eine je Kanal, z.&#xa0;B. 0.49, 0.48, 0.45.</translation>
    </message>
    <message>
        <source>The preset&apos;s</source>
        <translation>Laut Vorgabe</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one a channel.</source>
        <translation>Die Standardabweichung, durch die geteilt wird: eine Zahl oder eine je Kanal.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Names with semicolons between them, or a file with one name a line.</source>
        <translation>Namen, durch Semikolons getrennt, oder eine Datei mit einem Namen je Zeile.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>How the targets are stored. Type any qM.N for fixed point.</source>
        <translation>Wie die Ziele gespeichert sind. Für Festkomma geben Sie ein beliebiges qM.N ein.</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>What faults hit, and that the format applies to.</source>
        <translation>Was von Fehlern getroffen wird und wofür das Format gilt.</translation>
    </message>
    <message>
        <source>Fault list</source>
        <translation>Fehlerliste</translation>
    </message>
    <message>
        <source>A CSV file with the columns layer, index and bit.</source>
        <translation>Eine CSV-Datei mit den Spalten layer, index und bit.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Only these: names, their beginnings up to a dot, or patterns such as *.conv1.</source>
        <translation>Nur diese: Namen, deren Anfänge bis zu einem Punkt oder Muster wie *.conv1.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Only these bit positions, such as 30, 31. 0 is the least significant.</source>
        <translation>Nur diese Bitpositionen, z.&#xa0;B. 30, 31. 0 ist die niederwertigste.</translation>
    </message>
    <message>
        <source>Fault model</source>
        <translation>Fehlermodell</translation>
    </message>
    <message>
        <source>What one event does to memory.</source>
        <translation>Was ein Ereignis im Speicher bewirkt.</translation>
    </message>
    <message>
        <source>Bits an event</source>
        <translation>Bits je Ereignis</translation>
    </message>
    <message>
        <source>How many adjacent cells a multi-bit upset or a burst flips.</source>
        <translation>Wie viele benachbarte Zellen ein Mehrbit-Upset oder ein Burst kippt.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>The deviation of Gaussian noise, in root mean squares of the tensor that it hits.</source>
        <translation>Die Standardabweichung des Gaußschen Rauschens, in Effektivwerten des getroffenen Tensors.</translation>
    </message>
    <message>
        <source>Bits a word</source>
        <translation>Bits je Wort</translation>
    </message>
    <message>
        <source>The width of a memory word, which holds as many whole values as fit.</source>
        <translation>Die Breite eines Speicherworts. Es enthält so viele ganze Werte, wie hineinpassen.</translation>
    </message>
    <message>
        <source>Words an entry</source>
        <translation>Wörter je Eintrag</translation>
    </message>
    <message>
        <source>Each tensor starts at a new entry.</source>
        <translation>Jeder Tensor beginnt mit einem neuen Eintrag.</translation>
    </message>
    <message>
        <source>Interleaving</source>
        <translation>Interleaving</translation>
    </message>
    <message>
        <source>How many neighbouring words share a row bit by bit. 1 is none.</source>
        <translation>Wie viele benachbarte Wörter sich eine Zeile bitweise teilen. 1 bedeutet kein Interleaving.</translation>
    </message>
    <message>
        <source>A whole entry</source>
        <translation>Ganzer Eintrag</translation>
    </message>
    <message>
        <source>Entry spread</source>
        <translation>Ratenstreuung</translation>
    </message>
    <message>
        <source>The deviation of the factor on each entry&apos;s error rate. 0 makes the rate uniform.</source>
        <translation>Die Standardabweichung des Faktors auf die Fehlerrate jedes Eintrags. Bei 0 ist die Rate einheitlich.</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>Fehlerraten</translation>
    </message>
    <message>
        <source>Bit error rates from 0 to 1, such as 1e-6, 1e-5. Protection is planned for the highest.</source>
        <translation>Bitfehlerraten von 0 bis 1, z.&#xa0;B. 1e-6, 1e-5. Der Schutz wird für die höchste geplant.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Random fault sets for each rate or scheme. In a sweep, each runs on all samples.</source>
        <translation>Zufällige Fehlersätze je Rate oder Schema. In einem Sweep läuft jeder auf allen Beispielen.</translation>
    </message>
    <message>
        <source>Layer draws</source>
        <translation>Schichtziehungen</translation>
    </message>
    <message>
        <source>Draws for each rate with faults in one layer at a time, which give a heatmap.</source>
        <translation>Ziehungen je Rate mit Fehlern in jeweils einer Schicht; sie ergeben eine Heatmap.</translation>
    </message>
    <message>
        <source>Loss (points)</source>
        <translation>Verlust (Punkte)</translation>
    </message>
    <message>
        <source>The accuracy that may be lost: at a sweep&apos;s highest good rate, behind an agent&apos;s mask, or at an operating point.</source>
        <translation>Die Genauigkeit, die verloren gehen darf: bei der höchsten guten Rate eines Sweeps, mit der Maske eines Agenten oder an einem Arbeitspunkt.</translation>
    </message>
    <message>
        <source>Most flips</source>
        <translation>Max. Bitflips</translation>
    </message>
    <message>
        <source>The search ends after this many.</source>
        <translation>Nach so vielen endet die Suche.</translation>
    </message>
    <message>
        <source>Ruined at (%)</source>
        <translation>Ruiniert bei (%)</translation>
    </message>
    <message>
        <source>The search ends at this accuracy.</source>
        <translation>Bei dieser Genauigkeit endet die Suche.</translation>
    </message>
    <message>
        <source>1 point over chance</source>
        <translation>1 Punkt über Zufall</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Suchbeispiele</translation>
    </message>
    <message>
        <source>So many random samples, half of all at most. Accuracy is measured on the others.</source>
        <translation>So viele zufällige Beispiele, höchstens die Hälfte aller. Die Genauigkeit wird an den übrigen gemessen.</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>Zufallsziehungen</translation>
    </message>
    <message>
        <source>For each number of random flips on the curve beside it.</source>
        <translation>Für jede Anzahl zufälliger Bitflips auf der Vergleichskurve.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Guided gives the overall rate soonest: it tries harmful bits more often, and weights them back. Equal effort for each cell gives an even heatmap.</source>
        <translation>„Gelenkt“ liefert die Gesamtrate am schnellsten: Schädliche Bits werden häufiger getestet und entsprechend geringer gewichtet. Gleicher Aufwand je Zelle ergibt eine gleichmäßige Heatmap.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Stop after this many. Of a program: the faults in each hardened one.</source>
        <translation>Nach so vielen anhalten. Bei einem Programm: die Fehler in jeder gehärteten Fassung.</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>Fehlermarge (%)</translation>
    </message>
    <message>
        <source>Stop when the overall failure rate is known to within this many percentage points. Left empty, it is 0.1 unless you give the trials.</source>
        <translation>Anhalten, sobald die Gesamtausfallrate auf so viele Prozentpunkte genau bekannt ist. Bleibt das Feld leer, gilt 0.1, sofern Sie keine Versuchszahl angeben.</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>Konfidenz (%)</translation>
    </message>
    <message>
        <source>Of every interval.</source>
        <translation>Gilt für jedes Intervall.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes through the training samples.</source>
        <translation>Durchläufe durch die Trainingsbeispiele.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Zieldatei</translation>
    </message>
    <message>
        <source>The .safetensors file to write.</source>
        <translation>Die zu schreibende .safetensors-Datei.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>A new network, or the model above, which is then fine-tuned.</source>
        <translation>Ein neues Netz oder das Modell oben, das dann nachtrainiert wird.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Samples for each step. Automatic is 128, 32 to fine-tune, and 8 to 128 for an autoencoder.</source>
        <translation>Beispiele je Schritt. „Automatisch“ ist 128, beim Nachtrainieren 32 und für einen Autoencoder 8 bis 128.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>SGD&apos;s is constant, by default 0.001. AdamW&apos;s falls from 0.003 to zero along a cosine, and an autoencoder&apos;s from 0.01 or less.</source>
        <translation>Bei SGD ist sie konstant, standardmäßig 0.001. Bei AdamW fällt sie kosinusförmig von 0.003 auf null, bei einem Autoencoder von 0.01 oder weniger.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Automatic is AdamW for a new network, and SGD for fine-tuning.</source>
        <translation>„Automatisch“ ist AdamW für ein neues Netz und SGD zum Nachtrainieren.</translation>
    </message>
    <message>
        <source>Last layer</source>
        <translation>Letzte Schicht</translation>
    </message>
    <message>
        <source>Automatic replaces it if the data have another number of classes.</source>
        <translation>„Automatisch“ ersetzt sie, wenn die Daten eine andere Anzahl von Klassen haben.</translation>
    </message>
    <message>
        <source>Faults (BER)</source>
        <translation>Fehler (BER)</translation>
    </message>
    <message>
        <source>The bit error rate of the weights, in the chosen format, at each step of the training.</source>
        <translation>Die Bitfehlerrate der Gewichte, im gewählten Format, bei jedem Trainingsschritt.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The paper&apos;s sees only the pattern of the logits. The extended one sees their scale and the means of the layers&apos; channels, and also learns from several upsets.</source>
        <translation>Die Variante des Papers sieht nur das Muster der Logits. Die erweiterte sieht deren Größenordnung und die Kanalmittel der Schichten und lernt auch aus mehreren Upsets.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Of the data set: half errors, a quarter silent faults and a quarter fault-free. At most four for each image that the network gets right.</source>
        <translation>Die Zeilen des Datensatzes: zur Hälfte Fehlantworten, zu je einem Viertel folgenlose Fehler und fehlerfrei. Höchstens vier je Bild, das das Netz richtig erkennt.</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Each trains a supervisor, and tests it on images and faults that it never saw.</source>
        <translation>Jeder trainiert einen Supervisor und testet ihn mit Bildern und Fehlern, die dieser nie gesehen hat.</translation>
    </message>
    <message>
        <source>Most trials</source>
        <translation>Max. Versuche</translation>
    </message>
    <message>
        <source>The search for errors ends after so many random flips.</source>
        <translation>Die Suche nach Fehlantworten endet nach so vielen zufälligen Bitflips.</translation>
    </message>
    <message>
        <source>200 a row</source>
        <translation>200 je Zeile</translation>
    </message>
    <message>
        <source>Upset (%)</source>
        <translation>Upset (%)</translation>
    </message>
    <message>
        <source>The inferences that run with a flipped bit in service, for the precision at the real prevalence.</source>
        <translation>Die Inferenzen, die im Betrieb mit einem gekippten Bit laufen, für die Präzision bei realer Prävalenz.</translation>
    </message>
    <message>
        <source>Row labels</source>
        <translation>Zeilenlabels</translation>
    </message>
    <message>
        <source>With shuffled labels there is nothing to learn, and the ROC area should be near 0.5.</source>
        <translation>Mit permutierten Labels gibt es nichts zu lernen, und die ROC-Fläche sollte nahe 0,5 liegen.</translation>
    </message>
    <message>
        <source>Supervisor</source>
        <translation>Supervisor</translation>
    </message>
    <message>
        <source>One of this database that was trained for this model.</source>
        <translation>Einer aus dieser Datenbank, der für dieses Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>Alarms (%)</source>
        <translation>Alarme (%)</translation>
    </message>
    <message>
        <source>Sets the supervisor&apos;s threshold, so that this share of fault-free inputs raises an alarm.</source>
        <translation>Setzt die Schwelle des Supervisors so, dass dieser Anteil fehlerfreier Eingaben einen Alarm auslöst.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>In place of a share of false alarms: the log-odds above which the supervisor raises an alarm.</source>
        <translation>Statt eines Anteils an Fehlalarmen: die Log-Odds, oberhalb derer der Supervisor Alarm auslöst.</translation>
    </message>
    <message>
        <source>Bits a weight</source>
        <translation>Bits je Gewicht</translation>
    </message>
    <message>
        <source>The budget: protected data bits, averaged over all weights.</source>
        <translation>Das Budget: geschützte Datenbits, gemittelt über alle Gewichte.</translation>
    </message>
    <message>
        <source>As the agent&apos;s</source>
        <translation>Wie beim Agenten</translation>
    </message>
    <message>
        <source>Memory (%)</source>
        <translation>Speicher (%)</translation>
    </message>
    <message>
        <source>A budget of check bits, in place of bits a weight.</source>
        <translation>Ein Budget an Prüfbits, anstelle der Bits je Gewicht.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>What protects the masked bits. Ideal protection, as in the paper, keeps them from ever flipping.</source>
        <translation>Was die Bits der Maske schützt. Idealer Schutz, wie im Paper, lässt sie nie kippen.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>The agent learns a mask for each layer. The best plan shares the budget among all layers at once.</source>
        <translation>Der Agent lernt eine Maske je Schicht. Der beste Plan verteilt das Budget auf alle Schichten zugleich.</translation>
    </message>
    <message>
        <source>Your masks</source>
        <translation>Ihre Masken</translation>
    </message>
    <message>
        <source>To evaluate as well: a JSON file, or such as fc1 = 0xC0; fc2 = 0x80.</source>
        <translation>Zusätzlich auszuwerten: eine JSON-Datei oder z.&#xa0;B. fc1 = 0xC0; fc2 = 0x80.</translation>
    </message>
    <message>
        <source>Required (%)</source>
        <translation>Gefordert (%)</translation>
    </message>
    <message>
        <source>The accuracy that each layer&apos;s mask, or an operating point, must keep, in place of a loss.</source>
        <translation>Die Genauigkeit, die die Maske jeder Schicht oder ein Arbeitspunkt halten muss, anstelle eines Verlusts.</translation>
    </message>
    <message>
        <source>By the loss</source>
        <translation>Laut Verlust</translation>
    </message>
    <message>
        <source>Deviation (%)</source>
        <translation>Streuung (%)</translation>
    </message>
    <message>
        <source>How much the accuracy may vary from draw to draw behind an agent&apos;s mask.</source>
        <translation>Wie stark die Genauigkeit mit der Maske eines Agenten von Ziehung zu Ziehung schwanken darf.</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>Transfer</translation>
    </message>
    <message>
        <source>Whether the other layers start from the first one&apos;s agent.</source>
        <translation>Ob die anderen Schichten mit dem Agenten der ersten beginnen.</translation>
    </message>
    <message>
        <source>Try all masks</source>
        <translation>Alle Masken testen</translation>
    </message>
    <message>
        <source>For the optimum beside the agent&apos;s choice. Automatic is all layers of a small network, and else the first.</source>
        <translation>Für das Optimum neben der Wahl des Agenten. „Automatisch“ sind bei einem kleinen Netz alle Schichten, sonst die erste.</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>Of an agent on one layer.</source>
        <translation>Die eines Agenten auf einer Schicht.</translation>
    </message>
    <message>
        <source>Search draws</source>
        <translation>Suchziehungen</translation>
    </message>
    <message>
        <source>The fault sets on which a mask is scored.</source>
        <translation>Die Fehlersätze, mit denen eine Maske bewertet wird.</translation>
    </message>
    <message>
        <source>4 to 16</source>
        <translation>4 bis 16</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>A code on the parameters. Its check bits get faults too; ideal protection has none.</source>
        <translation>Ein Code auf den Parametern. Auch seine Prüfbits werden von Fehlern getroffen; idealer Schutz hat keine.</translation>
    </message>
    <message>
        <source>Code on bits</source>
        <translation>Code auf Bits</translation>
    </message>
    <message>
        <source>These positions in every layer, such as 6, 7.</source>
        <translation>Diese Positionen in jeder Schicht, z.&#xa0;B. 6, 7.</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>In place of the bits: a JSON file, or such as fc1 = 0xC0; fc2 = 0x80.</source>
        <translation>Anstelle der Bits: eine JSON-Datei oder z.&#xa0;B. fc1 = 0xC0; fc2 = 0x80.</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Range restriction clamps each layer&apos;s output to what it reaches without faults.</source>
        <translation>Die Bereichsbegrenzung beschränkt die Ausgabe jeder Schicht auf das, was sie ohne Fehler erreicht.</translation>
    </message>
    <message>
        <source>Per codeword</source>
        <translation>Je Codewort</translation>
    </message>
    <message>
        <source>The values of a codeword. Automatic is those of 64 bits for SEC-DED and BCH, and else one.</source>
        <translation>Die Werte eines Codeworts. „Automatisch“ sind bei SEC-DED und BCH so viele, wie in 64 Bits passen, sonst einer.</translation>
    </message>
    <message>
        <source>BCH corrects</source>
        <translation>BCH korrigiert</translation>
    </message>
    <message>
        <source>So many errors in a codeword.</source>
        <translation>So viele Bitfehler in einem Codewort.</translation>
    </message>
    <message>
        <source>Held out (%)</source>
        <translation>Holdout (%)</translation>
    </message>
    <message>
        <source>The samples kept aside to measure accuracy.</source>
        <translation>Die Beispiele, die zum Messen der Genauigkeit zurückgehalten werden.</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Verborg. Schichten</translation>
    </message>
    <message>
        <source>The widths of an autoencoder&apos;s layers, such as 256, 128.</source>
        <translation>Die Breiten der verborgenen Schichten eines Autoencoders, z.&#xa0;B. 256, 128.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Sparsity</translation>
    </message>
    <message>
        <source>The mean that each hidden unit of an autoencoder should have.</source>
        <translation>Der Mittelwert, den jedes verborgene Neuron eines Autoencoders haben soll.</translation>
    </message>
    <message>
        <source>Its weight</source>
        <translation>Ihr Gewicht</translation>
    </message>
    <message>
        <source>How much a unit&apos;s divergence from that mean counts in the loss.</source>
        <translation>Wie stark die Abweichung eines Neurons von diesem Mittelwert in den Verlust eingeht.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>How much an autoencoder&apos;s squared weights count in the loss.</source>
        <translation>Wie stark die quadrierten Gewichte eines Autoencoders in den Verlust eingehen.</translation>
    </message>
    <message>
        <source>Pretraining</source>
        <translation>Vortraining</translation>
    </message>
    <message>
        <source>The epochs for which each layer of an autoencoder is trained on its own.</source>
        <translation>Wie viele Epochen jede Schicht eines Autoencoders einzeln trainiert wird.</translation>
    </message>
    <message>
        <source>The model above, or a sparse autoencoder that is first tuned on the data to survive timing errors.</source>
        <translation>Das Modell oben oder ein Sparse-Autoencoder, der zuerst auf den Daten so abgestimmt wird, dass er Timingfehler übersteht.</translation>
    </message>
    <message>
        <source>Clocks (x)</source>
        <translation>Takte (x)</translation>
    </message>
    <message>
        <source>As multiples of a chip&apos;s fastest error-free clock at the reference voltage.</source>
        <translation>Als Vielfache des schnellsten fehlerfreien Takts eines Chips bei der Referenzspannung.</translation>
    </message>
    <message>
        <source>Voltage (V)</source>
        <translation>Spannung (V)</translation>
    </message>
    <message>
        <source>The supply at which all the clocks are tried.</source>
        <translation>Die Versorgungsspannung, bei der alle Takte getestet werden.</translation>
    </message>
    <message>
        <source>Others (V)</source>
        <translation>Weitere (V)</translation>
    </message>
    <message>
        <source>More voltages, which are tried at the lowest clock.</source>
        <translation>Weitere Spannungen, die beim niedrigsten Takt getestet werden.</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Kombinieren</translation>
    </message>
    <message>
        <source>Whether the other voltages are tried at every clock too.</source>
        <translation>Ob auch die weiteren Spannungen bei jedem Takt getestet werden.</translation>
    </message>
    <message>
        <source>Mitigations</source>
        <translation>Maßnahmen</translation>
    </message>
    <message>
        <source>TE-Drop gives a late result the next product&apos;s cycle. MRFF passes it on late. Boost also raises the voltage of rows that are at risk.</source>
        <translation>TE-Drop gibt einem verspäteten Ergebnis den Zyklus des nächsten Produkts. MRFF reicht es verspätet weiter. Boost erhöht zudem die Spannung gefährdeter Zeilen.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Each has its own process variation. Intervals go over them.</source>
        <translation>Jeder hat seine eigene Prozessvariation. Die Intervalle werden über die Chips gebildet.</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testbeispiele</translation>
    </message>
    <message>
        <source>So many random samples run at each operating point.</source>
        <translation>So viele zufällige Beispiele laufen an jedem Arbeitspunkt.</translation>
    </message>
    <message>
        <source>16 to 1,000</source>
        <translation>16 bis 1.000</translation>
    </message>
    <message>
        <source>Array rows</source>
        <translation>Array-Zeilen</translation>
    </message>
    <message>
        <source>Of multiply-accumulate units (MACs). Larger layers are cut into tiles.</source>
        <translation>Zeilen von Multiplizier-Akkumulier-Einheiten (MACs). Größere Schichten werden in Kacheln geteilt.</translation>
    </message>
    <message>
        <source>Array columns</source>
        <translation>Array-Spalten</translation>
    </message>
    <message>
        <source>Each adds up one output.</source>
        <translation>Jede summiert eine Ausgabe auf.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>The samples that pass through a tile of weights before the next is loaded.</source>
        <translation>Die Beispiele, die eine Kachel von Gewichten durchlaufen, bevor die nächste geladen wird.</translation>
    </message>
    <message>
        <source>Up to 256</source>
        <translation>Bis 256</translation>
    </message>
    <message>
        <source>Delay table</source>
        <translation>Laufzeittabelle</translation>
    </message>
    <message>
        <source>A CSV file, such as the table that a campaign exports as delays.</source>
        <translation>Eine CSV-Datei, z.&#xa0;B. die Tabelle, die eine Kampagne als delays exportiert.</translation>
    </message>
    <message>
        <source>From the gates</source>
        <translation>Aus den Gattern</translation>
    </message>
    <message>
        <source>Threshold (V)</source>
        <translation>Schwelle (V)</translation>
    </message>
    <message>
        <source>The mean threshold voltage of the transistors.</source>
        <translation>Die mittlere Schwellenspannung der Transistoren.</translation>
    </message>
    <message>
        <source>Its spread (V)</source>
        <translation>Streuung (V)</translation>
    </message>
    <message>
        <source>Its standard deviation from MAC to MAC.</source>
        <translation>Die Standardabweichung der Schwellenspannung von MAC zu MAC.</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The exponent of the alpha-power law of delay.</source>
        <translation>Der Exponent im Alpha-Potenzgesetz der Laufzeit.</translation>
    </message>
    <message>
        <source>Slope factor</source>
        <translation>Steigungsfaktor</translation>
    </message>
    <message>
        <source>The factor n of the current below the threshold.</source>
        <translation>Der Faktor n des Unterschwellenstroms.</translation>
    </message>
    <message>
        <source>Nominal (V)</source>
        <translation>Nominal (V)</translation>
    </message>
    <message>
        <source>The voltage for which the energies are given.</source>
        <translation>Die Spannung, für die die Energien angegeben sind.</translation>
    </message>
    <message>
        <source>Reference (V)</source>
        <translation>Referenz (V)</translation>
    </message>
    <message>
        <source>A chip&apos;s fastest error-free clock at this voltage is 1x.</source>
        <translation>Der schnellste fehlerfreie Takt eines Chips bei dieser Spannung ist 1x.</translation>
    </message>
    <message>
        <source>Boost (V)</source>
        <translation>Boost (V)</translation>
    </message>
    <message>
        <source>The supply of a boosted row.</source>
        <translation>Die Versorgungsspannung einer Zeile im Boost.</translation>
    </message>
    <message>
        <source>Boost cycles</source>
        <translation>Boost-Zyklen</translation>
    </message>
    <message>
        <source>How long a row stays boosted after its last warning.</source>
        <translation>Wie lange eine Zeile nach ihrer letzten Warnung im Boost bleibt.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>How many periods after the clock&apos;s edge a late result is still detected.</source>
        <translation>Wie viele Perioden nach der Taktflanke ein verspätetes Ergebnis noch erkannt wird.</translation>
    </message>
    <message>
        <source>Energy (pJ)</source>
        <translation>Energie (pJ)</translation>
    </message>
    <message>
        <source>Of one operation at the nominal voltage.</source>
        <translation>Für eine Operation bei Nominalspannung.</translation>
    </message>
    <message>
        <source>Leakage (%)</source>
        <translation>Leckstrom (%)</translation>
    </message>
    <message>
        <source>Of a MAC during its longest delay at the nominal voltage, beside an operation&apos;s energy.</source>
        <translation>Die Leckenergie einer MAC während ihrer längsten Laufzeit bei Nominalspannung, relativ zur Energie einer Operation.</translation>
    </message>
    <message>
        <source>Detectors (%)</source>
        <translation>Detektoren (%)</translation>
    </message>
    <message>
        <source>What detecting late results adds to an operation&apos;s energy.</source>
        <translation>Was das Erkennen verspäteter Ergebnisse zur Energie einer Operation hinzufügt.</translation>
    </message>
    <message>
        <source>Tune at (x)</source>
        <translation>Abstimmen bei (x)</translation>
    </message>
    <message>
        <source>The clock whose timing errors the autoencoder should survive.</source>
        <translation>Der Takt, dessen Timingfehler der Autoencoder überstehen soll.</translation>
    </message>
    <message>
        <source>Tune with</source>
        <translation>Abstimmen mit</translation>
    </message>
    <message>
        <source>The mitigation that it can count on.</source>
        <translation>Die Maßnahme, auf die er sich verlassen kann.</translation>
    </message>
    <message>
        <source>Energy weight</source>
        <translation>Energiegewicht</translation>
    </message>
    <message>
        <source>A design&apos;s score is its validation error, plus this times its energy over the default design&apos;s.</source>
        <translation>Der Score eines Entwurfs ist sein Validierungsfehler plus dieser Faktor mal seine Energie relativ zum Standardentwurf.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Of the Marine Predators search. Each tries two designs an iteration.</source>
        <translation>Die der Marine-Predators-Suche. Jeder testet zwei Entwürfe je Iteration.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Of that search. Random search gets as many designs.</source>
        <translation>Die dieser Suche. Die Zufallssuche erhält ebenso viele Entwürfe.</translation>
    </message>
    <message>
        <source>Tune on</source>
        <translation>Abstimmen auf</translation>
    </message>
    <message>
        <source>The samples on which each design is briefly trained.</source>
        <translation>Die Beispiele, auf denen jeder Entwurf kurz trainiert wird.</translation>
    </message>
    <message>
        <source>Of the fine-tuning of the designs that are chosen. The search takes a third of them.</source>
        <translation>Für das Nachtrainieren der gewählten Entwürfe. Die Suche verwendet ein Drittel davon.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>C or LLVM IR files, with semicolons between them. One has the function main.</source>
        <translation>C- oder LLVM-IR-Dateien, durch Semikolons getrennt. Eine enthält die Funktion main.</translation>
    </message>
    <message>
        <source>.c or .ll</source>
        <translation>.c oder .ll</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>As on a command line. One that names a file beside the first source gives the program that file.</source>
        <translation>Wie auf der Befehlszeile. Nennt eines eine Datei neben der ersten Quelldatei, erhält das Programm diese Datei.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The file that the program reads as its standard input.</source>
        <translation>Die Datei, die das Programm als Standardeingabe liest.</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>Eingabedateien</translation>
    </message>
    <message>
        <source>Files that the program can open by their names, with semicolons between them.</source>
        <translation>Dateien, die das Programm über ihren Namen öffnen kann, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>What to compare: stdout, stderr, or the names of files that the program writes.</source>
        <translation>Was verglichen wird: stdout, stderr oder die Namen von Dateien, die das Programm schreibt.</translation>
    </message>
    <message>
        <source>All but stderr</source>
        <translation>Alle außer stderr</translation>
    </message>
    <message>
        <source>Tolerance (%)</source>
        <translation>Toleranz (%)</translation>
    </message>
    <message>
        <source>By how much a printed number may differ from the fault-free one.</source>
        <translation>Um wie viel eine ausgegebene Zahl von der fehlerfreien abweichen darf.</translation>
    </message>
    <message>
        <source>Or absolutely</source>
        <translation>Oder absolut</translation>
    </message>
    <message>
        <source>By how much it may differ on top of that.</source>
        <translation>Um wie viel sie darüber hinaus abweichen darf.</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>The level at which C is compiled, from 0 to 3. IR is taken as it is.</source>
        <translation>Die Stufe, mit der C kompiliert wird, von 0 bis 3. IR wird unverändert übernommen.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Its slice leaves out what cannot reach any output.</source>
        <translation>Sein Slice lässt weg, was keine Ausgabe erreichen kann.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forest</translation>
    </message>
    <message>
        <source>A file that the command seula forest has written.</source>
        <translation>Eine Datei, die der Befehl seula forest geschrieben hat.</translation>
    </message>
    <message>
        <source>Seula&apos;s own</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>Zeitlimit (s)</translation>
    </message>
    <message>
        <source>Of processor time, for the fault-free run.</source>
        <translation>Prozessorzeit für den fehlerfreien Lauf.</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Speicher (MiB)</translation>
    </message>
    <message>
        <source>The most that the program may take.</source>
        <translation>So viel darf das Programm höchstens belegen.</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>The dynamic instructions that protection may add, as fractions: 0.1 is 10%.</source>
        <translation>Die dynamischen Instruktionen, die der Schutz hinzufügen darf, als Anteile: 0.1 sind 10&#xa0;%.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>How instructions are chosen. Measured and Genetic need faults in every instruction; Refined adds a few to the forest and shares checks.</source>
        <translation>Wie Instruktionen gewählt werden. „Gemessen“ und „Genetisch“ benötigen Fehler in jeder Instruktion; „Verfeinert“ ergänzt den Forest um einige wenige und nutzt gemeinsame Prüfungen.</translation>
    </message>
    <message>
        <source>Trials each</source>
        <translation>Versuche je Instr.</translation>
    </message>
    <message>
        <source>Faults in each instruction, which measure what the forest predicts. 0 leaves that out.</source>
        <translation>Fehler in jeder Instruktion; sie messen, was der Forest vorhersagt. Bei 0 entfällt das.</translation>
    </message>
    <message>
        <source>Refining trials</source>
        <translation>Zum Verfeinern</translation>
    </message>
    <message>
        <source>Faults in each of the 64 weightiest instructions, for the refined method.</source>
        <translation>Fehler in jeder der 64 wichtigsten Instruktionen, für die Methode „Verfeinert“.</translation>
    </message>
    <message>
        <source>Faults from</source>
        <translation>Fehler aus</translation>
    </message>
    <message>
        <source>A finished resiliency or replay campaign. It also gives the model, the data and the format.</source>
        <translation>Eine abgeschlossene Resilienz- oder Replay-Kampagne. Sie liefert auch das Modell, die Daten und das Format.</translation>
    </message>
    <message>
        <source>FIT/Mbit</source>
        <translation>FIT/Mbit</translation>
    </message>
    <message>
        <source>Upsets in a million bits and a billion hours. Or give a cross-section, or upsets a bit and day.</source>
        <translation>Upsets je Million Bits und Milliarde Stunden. Alternativ geben Sie einen Wirkungsquerschnitt oder Upsets je Bit und Tag an.</translation>
    </message>
    <message>
        <source>Such as 1000</source>
        <translation>Z.&#xa0;B. 1000</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Of one bit, in cm². Times the flux, it gives the upset rate.</source>
        <translation>Der Wirkungsquerschnitt eines Bits in cm². Mit dem Fluss multipliziert ergibt er die Upset-Rate.</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Particles a cm² and hour, for the cross-section. 13 is the reference for neutrons at sea level.</source>
        <translation>Teilchen je cm² und Stunde, für den Wirkungsquerschnitt. 13 ist der Referenzwert für Neutronen auf Meereshöhe.</translation>
    </message>
    <message>
        <source>Upsets/bit-day</source>
        <translation>Upsets/Bit-Tag</translation>
    </message>
    <message>
        <source>The upset rate as it is given for orbits.</source>
        <translation>Die Upset-Rate, wie sie für Umlaufbahnen angegeben wird.</translation>
    </message>
    <message>
        <source>Its source</source>
        <translation>Quelle der Rate</translation>
    </message>
    <message>
        <source>The data sheet or test that the upset rate comes from, for the report.</source>
        <translation>Das Datenblatt oder der Test, aus dem die Upset-Rate stammt, für den Bericht.</translation>
    </message>
    <message>
        <source>Rate ± (%)</source>
        <translation>Rate ± (%)</translation>
    </message>
    <message>
        <source>How far the upset rate may be off. It widens the intervals.</source>
        <translation>Wie weit die Upset-Rate abweichen kann. Das verbreitert die Intervalle.</translation>
    </message>
    <message>
        <source>Scrub every (h)</source>
        <translation>Scrubbing (h)</translation>
    </message>
    <message>
        <source>How often the memory is corrected or reloaded. A fault stays until then.</source>
        <translation>In welchem Abstand der Speicher korrigiert oder neu geladen wird. Bis dahin bleibt ein Fehler bestehen.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Mission (h)</source>
        <translation>Einsatzdauer (h)</translation>
    </message>
    <message>
        <source>The operating time, at whose start the memory is free of faults.</source>
        <translation>Die Betriebszeit, zu deren Beginn der Speicher fehlerfrei ist.</translation>
    </message>
    <message>
        <source>Inferences/s</source>
        <translation>Inferenzen/s</translation>
    </message>
    <message>
        <source>It decides how many inputs a fault meets, and the false alarms an hour.</source>
        <translation>Bestimmt, auf wie viele Eingaben ein Fehler trifft, sowie die Fehlalarme je Stunde.</translation>
    </message>
    <message>
        <source>Data cover use</source>
        <translation>Betrieb erfasst</translation>
    </message>
    <message>
        <source>Yes declares that no operating input fails in a way that the data do not show. The report says so.</source>
        <translation>Mit „Ja“ erklären Sie, dass keine Eingabe im Betrieb zu einem Ausfall führt, den die Daten nicht zeigen. Der Bericht vermerkt das.</translation>
    </message>
    <message>
        <source>Budget (FIT)</source>
        <translation>Budget (FIT)</translation>
    </message>
    <message>
        <source>The residual failure rate that this memory may have.</source>
        <translation>Die Restausfallrate, die dieser Speicher haben darf.</translation>
    </message>
    <message>
        <source>Each runs on all samples. By default those of the campaign: all of a replay, else 2,000 at most.</source>
        <translation>Jeder läuft auf allen Beispielen. Standardmäßig die der Kampagne: bei einem Replay alle, sonst höchstens 2.000.</translation>
    </message>
    <message>
        <source>Dangerous</source>
        <translation>Gefährlich</translation>
    </message>
    <message>
        <source>What a fault must do to count: change any answer, cause a chosen confusion, or lose more accuracy than allowed.</source>
        <translation>Was ein Fehler bewirken muss, um zu zählen: irgendeine Antwort ändern, eine gewählte Verwechslung verursachen oder mehr Genauigkeit kosten als erlaubt.</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Verwechslungen</translation>
    </message>
    <message>
        <source>From the fault-free answer to the faulty one, by name or number, with * for any class.</source>
        <translation>Von der fehlerfreien zur fehlerhaften Antwort, als Name oder Nummer, mit * für eine beliebige Klasse.</translation>
    </message>
    <message>
        <source>stop -&gt; go; 3 -&gt; *</source>
        <translation>stop -&gt; go; 3 -&gt; *</translation>
    </message>
    <message>
        <source>Multi-cell</source>
        <translation>Mehrzellen-Upset</translation>
    </message>
    <message>
        <source>The shares of the upsets that hit 2, 3, ... adjacent cells, as fractions.</source>
        <translation>Die Anteile der Upsets, die 2, 3, ... benachbarte Zellen treffen, als Zahlen von 0 bis 1.</translation>
    </message>
    <message>
        <source>The words whose bits alternate in a row. An upset no wider than that hits each word once.</source>
        <translation>Die Wörter, deren Bits sich in einer Zeile abwechseln. Ein Upset, der nicht breiter ist, trifft jedes Wort nur einmal.</translation>
    </message>
    <message>
        <source>A flagged word</source>
        <translation>Gemeldetes Wort</translation>
    </message>
    <message>
        <source>What happens when a code detects an error that it cannot correct.</source>
        <translation>Was geschieht, wenn ein Code einen Bitfehler erkennt, den er nicht korrigieren kann.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleich mit</translation>
    </message>
    <message>
        <source>Codes over all bits, to stand beside the chosen protection.</source>
        <translation>Codes über alle Bits, die dem gewählten Schutz gegenübergestellt werden.</translation>
    </message>
    <message>
        <source>Masks of</source>
        <translation>Masken aus</translation>
    </message>
    <message>
        <source>A finished protection campaign, whose leading masks stand beside the chosen protection.</source>
        <translation>Eine abgeschlossene Schutzkampagne, deren führende Masken dem gewählten Schutz gegenübergestellt werden.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>%1 must be at least %2, not %3.</source>
        <translation>%1 muss mindestens %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>%1 must be at most %2, not %3.</source>
        <translation>%1 darf höchstens %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.%3</source>
        <translation>%1 kann nicht „%2“ sein.%3</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown in a %2 campaign.%3</source>
        <translation>Der Schlüssel „%1“ ist in einer Kampagne der Art %2 unbekannt.%3</translation>
    </message>
    <message>
        <source>This is too long or too deeply nested for a campaign file.</source>
        <translation>Das ist für eine Kampagnendatei zu lang oder zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>Line %1 is not valid TOML: %2.</source>
        <translation>Zeile %1 ist kein gültiges TOML: %2.</translation>
    </message>
    <message>
        <source>The key &quot;kind&quot; is missing; it belongs at the top, as in kind = &quot;resiliency&quot;. The file has: %1.</source>
        <translation>Der Schlüssel „kind“ fehlt; er gehört an den Anfang, z.&#xa0;B. kind = &quot;resiliency&quot;. Die Datei enthält: %1.</translation>
    </message>
    <message>
        <source>A %1 campaign needs the key &quot;%2&quot;.</source>
        <translation>Eine Kampagne der Art %1 benötigt den Schlüssel „%2“.</translation>
    </message>
    <message>
        <source>%1, not evaluated</source>
        <translation>%1, nicht ausgewertet</translation>
    </message>
    <message>
        <source>%1, shard %2/%3</source>
        <translation>%1, Shard %2/%3</translation>
    </message>
    <message>
        <source>%1: No such file. If it was moved, &quot;seula relink %2 FOLDER&quot; or Find moved files links it again.</source>
        <translation>%1: Datei nicht gefunden. Wurde sie verschoben, verknüpft „seula relink %2 ORDNER“ oder „Verschobene Dateien suchen“ sie neu.</translation>
    </message>
    <message>
        <source>Shard %1 has a part of the trials, which is no random sample of them. &quot;seula merge&quot; gives the result.</source>
        <translation>Shard %1 enthält einen Teil der Versuche, der keine Zufallsstichprobe ist. „seula merge“ liefert das Ergebnis.</translation>
    </message>
    <message>
        <source>Campaign %1 has no table &quot;%2&quot;.%3</source>
        <translation>Kampagne %1 hat keine Tabelle „%2“.%3</translation>
    </message>
    <message>
        <source>Campaign %1 has not finished, so only its tables and figures can be exported.</source>
        <translation>Kampagne %1 ist nicht abgeschlossen, daher lassen sich nur ihre Tabellen und Abbildungen exportieren.</translation>
    </message>
    <message>
        <source>Campaign %1 is of the kind %2, which has no trials.</source>
        <translation>Kampagne %1 ist von der Art %2, die keine Versuche hat.</translation>
    </message>
    <message>
        <source>%1: %2 (unfinished)</source>
        <translation>%1: %2 (unvollständig)</translation>
    </message>
    <message>
        <source>The campaigns differ in: %1.</source>
        <translation>Die Kampagnen unterscheiden sich in: %1.</translation>
    </message>
    <message>
        <source>Campaign %1 is a %2, and cannot be laid over a %3.</source>
        <translation>Kampagne %1 ist von der Art %2 und lässt sich nicht über eine der Art %3 legen.</translation>
    </message>
    <message>
        <source>%1: None of its campaigns is a shard. Shards come from &quot;seula run --shard I/N&quot;.</source>
        <translation>%1: Keine der enthaltenen Kampagnen ist ein Shard. Shards entstehen mit „seula run --shard I/N“.</translation>
    </message>
    <message>
        <source>the content of the %1</source>
        <translation>Inhalt von „%1“</translation>
    </message>
    <message>
        <source>Seula&apos;s version</source>
        <translation>Seula-Version</translation>
    </message>
    <message>
        <source>the engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>the number of shards</source>
        <translation>Anzahl der Shards</translation>
    </message>
    <message>
        <source>the device, or the names of the classes</source>
        <translation>Gerät oder Klassennamen</translation>
    </message>
    <message>
        <source>Campaign %1 of %2 and campaign %3 of %4 are shards of different campaigns. They differ in: %5.</source>
        <translation>Kampagne %1 aus %2 und Kampagne %3 aus %4 sind Shards verschiedener Kampagnen. Unterschiede: %5.</translation>
    </message>
    <message>
        <source>Nothing was merged, since that takes all %1 shards.</source>
        <translation>Es wurde nichts zusammengeführt, da dafür alle %1 Shards nötig sind.</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Nicht vorhanden: %1.</translation>
    </message>
    <message>
        <source>Not finished, and to be resumed: %1.</source>
        <translation>Nicht abgeschlossen und noch fortzusetzen: %1.</translation>
    </message>
    <message>
        <source>These databases hold no shard.</source>
        <translation>Diese Datenbanken enthalten keinen Shard.</translation>
    </message>
    <message>
        <source>%1: On a network file system, merge into another database than the shards&apos; own.</source>
        <translation>%1: Führen Sie auf einem Netzwerkdateisystem in eine andere Datenbank als die der Shards zusammen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no shard. Write I/N, with I from 0 to N - 1 and N at most %2.</source>
        <translation>„%1“ ist kein Shard. Schreiben Sie I/N, mit I von 0 bis N - 1 und N höchstens %2.</translation>
    </message>
    <message>
        <source>A %1 campaign builds on its own results as it goes, and cannot be cut into shards. These kinds can: %2.</source>
        <translation>Eine Kampagne der Art %1 baut laufend auf ihren eigenen Ergebnissen auf und lässt sich nicht in Shards teilen. Teilbar sind diese Arten: %2.</translation>
    </message>
    <message>
        <source>Shards cannot agree when a margin is reached. Set study.trials, and leave study.margin out.</source>
        <translation>Shards können sich nicht darüber abstimmen, wann eine Fehlermarge erreicht ist. Setzen Sie study.trials und lassen Sie study.margin weg.</translation>
    </message>
    <message>
        <source>seed: %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>Bands are %1 confidence intervals.</source>
        <translation>Die Bänder sind %1-Konfidenzintervalle.</translation>
    </message>
    <message>
        <source>Colours are point estimates; the data have each cell&apos;s %1 interval.</source>
        <translation>Die Farben zeigen Punktschätzungen; die Daten enthalten das %1-Intervall jeder Zelle.</translation>
    </message>
    <message>
        <source>Whiskers are %1 confidence intervals, and a triangle is an upper limit.</source>
        <translation>Die Fehlerbalken sind %1-Konfidenzintervalle; ein Dreieck ist eine Obergrenze.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>%1, unfinished (%2).</source>
        <translation>%1, unvollständig (%2).</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>A figure&apos;s file name must end in .svg, .pdf or .png, that of its data in .csv or .tex, and that of its caption in .txt.</source>
        <translation>Der Dateiname einer Abbildung muss auf .svg, .pdf oder .png enden, der ihrer Daten auf .csv oder .tex und der ihres Bildtexts auf .txt.</translation>
    </message>
    <message>
        <source>%1 names a stored campaign, which the shards&apos; own databases would lack. Give each shard a copy of the database, and use &quot;seula run --shard&quot;.</source>
        <translation>%1 nennt eine gespeicherte Kampagne, die in den eigenen Datenbanken der Shards fehlen würde. Geben Sie jedem Shard eine Kopie der Datenbank und verwenden Sie „seula run --shard“.</translation>
    </message>
    <message>
        <source>Slurm did not take %1: %2</source>
        <translation>Slurm hat %1 nicht angenommen: %2</translation>
    </message>
    <message>
        <source>Slurm&apos;s sbatch is not on the PATH. Without Slurm, use &quot;seula run --shard I/N&quot; and &quot;seula merge&quot;.</source>
        <translation>Das Slurm-Programm sbatch liegt nicht im PATH. Verwenden Sie ohne Slurm „seula run --shard I/N“ und „seula merge“.</translation>
    </message>
    <message>
        <source>Seula sets the array itself. To limit how many shards run at once, use &quot;scontrol update JobId=JOB ArrayTaskThrottle=N&quot; afterwards.</source>
        <translation>Seula legt das Job-Array selbst fest. Um die Zahl gleichzeitig laufender Shards zu begrenzen, verwenden Sie danach „scontrol update JobId=JOB ArrayTaskThrottle=N“.</translation>
    </message>
    <message>
        <source>sbatch must not wait, since the merge is queued after the shards. Wait for the merge job instead.</source>
        <translation>sbatch darf nicht warten, da das Zusammenführen nach den Shards eingereiht wird. Warten Sie stattdessen auf diesen Job.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1
The shards run as job %2. When they are done, run merge.sh in %3.</source>
        <translation>%1
Die Shards laufen als Job %2. Wenn sie fertig sind, führen Sie merge.sh in %3 aus.</translation>
    </message>
    <message>
        <source>The model %1 has changed since the campaign began.</source>
        <translation>Das Modell %1 hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The fault list %1 has changed since the campaign began.</source>
        <translation>Die Fehlerliste %1 hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The masks in %1 have changed since the campaign began.</source>
        <translation>Die Masken in %1 haben sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The delay table %1 has changed since the campaign began.</source>
        <translation>Die Laufzeittabelle %1 hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The program %1, an input of it, or the compiler has changed since the campaign began.</source>
        <translation>Das Programm %1, eine seiner Eingaben oder der Compiler hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The forest %1 has changed since the campaign began.</source>
        <translation>Der Forest %1 hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The supervisor of %1 has changed since the campaign began.</source>
        <translation>Der Supervisor von %1 hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>The data set %1 has changed since the campaign began.</source>
        <translation>Der Datensatz %1 hat sich seit Beginn der Kampagne geändert.</translation>
    </message>
    <message>
        <source>%1 Its SHA-256 was %2 and is %3. Put the earlier file back, or start a new campaign.</source>
        <translation>%1 Der SHA-256 war %2 und ist jetzt %3. Stellen Sie die frühere Datei wieder her oder starten Sie eine neue Kampagne.</translation>
    </message>
    <message>
        <source>There is no kind of campaign &quot;%1&quot;.%2</source>
        <translation>Es gibt keine Kampagnenart „%1“.%2</translation>
    </message>
    <message>
        <source>%1 and %2 both set the threshold. Leave one of them out.</source>
        <translation>%1 und %2 legen beide die Schwelle fest. Lassen Sie eines davon weg.</translation>
    </message>
    <message>
        <source>The trials of campaign %1 are no longer in the database.</source>
        <translation>Die Versuche der Kampagne %1 sind nicht mehr in der Datenbank.</translation>
    </message>
    <message>
        <source>Campaign %1 has no fault set %2.</source>
        <translation>Kampagne %1 hat keinen Fehlersatz %2.</translation>
    </message>
    <message>
        <source>The file is truncated or not a CIFAR batch: its %1 bytes are not whole records of a label and 3,072 pixel values.</source>
        <translation>Die Datei ist unvollständig oder kein CIFAR-Batch: Ihre %1 Bytes ergeben keine ganzen Einträge aus einem Label und 3.072 Pixelwerten.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; matches %2 of the model&apos;s class names. Give the names in data.classes, in the order of the outputs.%3</source>
        <translation>Das Label „%1“ passt zu %2 der Klassennamen des Modells. Geben Sie die Namen in data.classes an, in der Reihenfolge der Ausgaben.%3</translation>
    </message>
    <message>
        <source>The data have %1 classes, such as &quot;%2&quot;, and the model has %3 outputs, so nothing says which is which. Give the names of all outputs, in their order, in data.classes.</source>
        <translation>Die Daten haben %1 Klassen, z.&#xa0;B. „%2“, und das Modell hat %3 Ausgaben; die Zuordnung ist daher unklar. Geben Sie die Namen aller Ausgaben in ihrer Reihenfolge in data.classes an.</translation>
    </message>
    <message>
        <source>The IDX file with its labels was not found beside it. Name that file in data.labels.</source>
        <translation>Die IDX-Datei mit den Labels wurde nicht im selben Ordner gefunden. Geben Sie diese Datei in data.labels an.</translation>
    </message>
    <message>
        <source>There are %1 samples, but labels of shape %2.</source>
        <translation>Es gibt %1 Beispiele, aber Labels der Form %2.</translation>
    </message>
    <message>
        <source>The labels must be class numbers from 0, or one-hot rows.</source>
        <translation>Die Labels müssen Klassennummern ab 0 oder One-Hot-Zeilen sein.</translation>
    </message>
    <message>
        <source>This kind of data file is not supported. Seula reads folders of images, .npy, .npz, CSV, IDX and CIFAR .bin.</source>
        <translation>Diese Art von Datendatei wird nicht unterstützt. Seula liest Bildordner, .npy, .npz, CSV, IDX und CIFAR .bin.</translation>
    </message>
    <message>
        <source>Sample %1 has no label.</source>
        <translation>Beispiel %1 hat kein Label.</translation>
    </message>
    <message>
        <source>The file holds an array of shape %1, not a set of samples.</source>
        <translation>Die Datei enthält ein Array der Form %1, keine Menge von Beispielen.</translation>
    </message>
    <message>
        <source>Files in %1 were skipped because they are not images or have no class: %2.</source>
        <translation>In %1 wurden Dateien übersprungen, die keine Bilder sind oder keine Klasse haben: %2.</translation>
    </message>
    <message>
        <source>%1: Sample %2 holds NaN or infinite values.</source>
        <translation>%1: Beispiel %2 enthält NaN oder unendliche Werte.</translation>
    </message>
    <message>
        <source>%1: Only images are resized, and for a network that takes one or three channels. The model takes the shape %2.</source>
        <translation>%1: Skaliert werden nur Bilder, und nur für ein Netz mit einem oder drei Kanälen. Das Modell erwartet die Form %2.</translation>
    </message>
    <message>
        <source>data.resize is %1, which is less than the %2 pixels that are cut out for the network.</source>
        <translation>data.resize ist %1 und damit kleiner als die %2 Pixel, die für das Netz ausgeschnitten werden.</translation>
    </message>
    <message>
        <source>%1: The data has samples of shape %2, but the model takes the shape %3.%4</source>
        <translation>%1: Die Daten haben Beispiele der Form %2, aber das Modell erwartet die Form %3.%4</translation>
    </message>
    <message>
        <source> If a column holds the labels, give it a header, and name that in data.label_column.</source>
        <translation> Falls eine Spalte die Labels enthält, geben Sie ihr eine Überschrift und nennen Sie diese in data.label_column.</translation>
    </message>
    <message>
        <source>The classes are taken to be in alphabetical order, as torchvision has them. If they are not, give data.classes.</source>
        <translation>Für die Klassen wird wie in torchvision die alphabetische Reihenfolge angenommen. Trifft das nicht zu, geben Sie data.classes an.</translation>
    </message>
    <message>
        <source>%1: Sample %2 has the label %3, but the model&apos;s classes are 0 to %4.</source>
        <translation>%1: Beispiel %2 hat das Label %3, aber die Klassen des Modells sind 0 bis %4.</translation>
    </message>
    <message>
        <source>%1: %2 has %3 numbers, but the samples have the shape %4. Give one number, or one a channel.</source>
        <translation>%1: %2 hat %3 Zahlen, aber die Beispiele haben die Form %4. Geben Sie eine Zahl an oder eine je Kanal.</translation>
    </message>
    <message>
        <source>The gzip file expands to more than its content can have: %1 MiB.</source>
        <translation>Die gzip-Datei entpackt sich zu mehr, als ihr Inhalt haben kann: %1 MiB.</translation>
    </message>
    <message>
        <source>The gzip file is truncated or damaged.</source>
        <translation>Die gzip-Datei ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>The file is truncated or not an IDX file.</source>
        <translation>Die Datei ist unvollständig oder keine IDX-Datei.</translation>
    </message>
    <message>
        <source>The folder holds no images. Seula reads JPEG, PNG, BMP, GIF, TIFF, WebP and PPM.</source>
        <translation>Der Ordner enthält keine Bilder. Seula liest JPEG, PNG, BMP, GIF, TIFF, WebP und PPM.</translation>
    </message>
    <message>
        <source>The table needs a column of file names and one of labels. If it has more, name the labels&apos; in data.label_column.</source>
        <translation>Die Tabelle benötigt eine Spalte mit Dateinamen und eine mit Labels. Hat sie mehr, nennen Sie die Label-Spalte in data.label_column.</translation>
    </message>
    <message>
        <source>Line %1: The folder has %2 images of the name &quot;%3&quot;.</source>
        <translation>Zeile %1: Der Ordner enthält %2 Bilder mit dem Namen „%3“.</translation>
    </message>
    <message>
        <source>The table has no rows below its header.</source>
        <translation>Die Tabelle hat keine Zeilen unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>%1: The image cannot be read: %2.</source>
        <translation>%1: Das Bild kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>An image of %1 by %2 pixels is too narrow to be resized.</source>
        <translation>Ein Bild von %1 mal %2 Pixeln ist zu schmal zum Skalieren.</translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not one of NumPy&apos;s.</source>
        <translation>Die Datei ist unvollständig, beschädigt oder keine NumPy-Datei.</translation>
    </message>
    <message>
        <source>An array has the type &quot;%1&quot;, not plain numbers.</source>
        <translation>Ein Array hat den Typ „%1“ statt einfacher Zahlen.</translation>
    </message>
    <message>
        <source>The archive has no array x; it holds %1. Save it with numpy.savez(file, x=samples, y=labels).</source>
        <translation>Das Archiv hat kein Array x; es enthält %1. Speichern Sie es mit numpy.savez(file, x=samples, y=labels).</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot; for data.label_column.%2</source>
        <translation>Die Tabelle hat keine Spalte „%1“ für data.label_column.%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: &quot;%3&quot; is not a number.</source>
        <translation>Zeile %1, Spalte %2: „%3“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The table has several columns. Name that of the labels in data.label_column.</source>
        <translation>Die Tabelle hat mehrere Spalten. Nennen Sie die Label-Spalte in data.label_column.</translation>
    </message>
    <message>
        <source>The network calls %1 as in training. Call model.eval() before you export it.</source>
        <translation>Das Netz ruft %1 wie im Training auf. Rufen Sie vor dem Export model.eval() auf.</translation>
    </message>
    <message>
        <source>The checkpoint holds several sets of weights: %1. Save the one that you want by itself.</source>
        <translation>Der Checkpoint enthält mehrere Sätze von Gewichten: %1. Speichern Sie den gewünschten einzeln.</translation>
    </message>
    <message>
        <source>The checkpoint was saved on a big-endian machine. Load it and save it again on this one.</source>
        <translation>Der Checkpoint wurde auf einem Big-Endian-Rechner gespeichert. Laden Sie ihn auf diesem Rechner und speichern Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Tensors of the type %1 are not supported.</source>
        <translation>Tensoren des Typs %1 werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>An operator has an argument of the kind %1, which is not supported.</source>
        <translation>Ein Operator hat ein Argument der Art %1, die nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>This .pt2 file has a layout that Seula does not read. Save it with torch.export.save() of PyTorch 2.10 or later.</source>
        <translation>Diese .pt2-Datei hat einen Aufbau, den Seula nicht liest. Speichern Sie sie mit torch.export.save() aus PyTorch 2.10 oder neuer.</translation>
    </message>
    <message>
        <source>The tensor %1 is stored as a Python pickle, which Seula does not run.</source>
        <translation>Der Tensor %1 ist als Python-Pickle gespeichert, das Seula nicht ausführt.</translation>
    </message>
    <message>
        <source>Seula needs a network with one output. This one has %1.</source>
        <translation>Seula benötigt ein Netz mit genau einer Ausgabe. Dieses hat %1.</translation>
    </message>
    <message>
        <source>Seula needs a network with one input. This one has %1.</source>
        <translation>Seula benötigt ein Netz mit genau einer Eingabe. Dieses hat %1.</translation>
    </message>
    <message>
        <source>The description of the exported program is damaged.</source>
        <translation>Die Beschreibung des exportierten Programms ist beschädigt.</translation>
    </message>
    <message>
        <source>The network cannot be saved: an operator has an argument of the type %1.</source>
        <translation>Das Netz kann nicht gespeichert werden: Ein Operator hat ein Argument des Typs %1.</translation>
    </message>
    <message>
        <source>The network does not end in a layer with one output for each class, so none can be replaced.</source>
        <translation>Das Netz endet nicht in einer Schicht mit einer Ausgabe je Klasse, daher lässt sich keine ersetzen.</translation>
    </message>
    <message>
        <source>The network&apos;s input needs a batch axis. Export it that way.</source>
        <translation>Die Eingabe des Netzes benötigt eine Batch-Achse. Exportieren Sie es entsprechend.</translation>
    </message>
    <message>
        <source>The network&apos;s input has sizes that are not fixed. Give the shape of a sample in model.input, such as [3, 224, 224].</source>
        <translation>Die Eingabe des Netzes hat variable Größen. Geben Sie die Form eines Beispiels in model.input an, z.&#xa0;B. [3, 224, 224].</translation>
    </message>
    <message>
        <source>It lacks the tensor %1.</source>
        <translation>Es fehlt der Tensor %1.</translation>
    </message>
    <message>
        <source>%1 Load it in Python, and export it:
    example = torch.zeros(1, 3, 224, 224)  # one input
    torch.export.save(torch.export.export(model.eval(), (example,)), &quot;model.pt2&quot;)
or torch.onnx.export(model.eval(), (example,), &quot;model.onnx&quot;)</source>
        <translation>%1 Laden Sie das Modell in Python und exportieren Sie es:
    example = torch.zeros(1, 3, 224, 224)  # eine Eingabe
    torch.export.save(torch.export.export(model.eval(), (example,)), &quot;model.pt2&quot;)
oder torch.onnx.export(model.eval(), (example,), &quot;model.onnx&quot;)</translation>
    </message>
    <message>
        <source>The network does not run on samples of the shape %1; model.input can give another. %2</source>
        <translation>Das Netz läuft nicht mit Beispielen der Form %1; in model.input lässt sich eine andere angeben. %2</translation>
    </message>
    <message>
        <source>The file holds no weights of a network that Seula knows by their names.</source>
        <translation>Die Datei enthält keine Gewichte eines Netzes, das Seula an deren Namen erkennt.</translation>
    </message>
    <message>
        <source>It has the further tensor %1.</source>
        <translation>Zusätzlich enthalten ist der Tensor %1.</translation>
    </message>
    <message>
        <source>The weights resemble a network that Seula knows, but differ from it. %1</source>
        <translation>Die Gewichte ähneln einem Netz, das Seula kennt, weichen aber davon ab. %1</translation>
    </message>
    <message>
        <source>This archive holds no PyTorch model. Export the network as ONNX; for Keras and TensorFlow, use tf2onnx.</source>
        <translation>Dieses Archiv enthält kein PyTorch-Modell. Exportieren Sie das Netz als ONNX; für Keras und TensorFlow verwenden Sie tf2onnx.</translation>
    </message>
    <message>
        <source>This is a legacy pickle, from before PyTorch 1.6, and opening it would mean running Python.</source>
        <translation>Dies ist ein altes Pickle aus der Zeit vor PyTorch 1.6; zum Öffnen müsste Python ausgeführt werden.</translation>
    </message>
    <message>
        <source>This kind of model file is not supported. Seula opens ONNX, TorchScript, .pt2, .safetensors and .pth.</source>
        <translation>Diese Art von Modelldatei wird nicht unterstützt. Seula öffnet ONNX, TorchScript, .pt2, .safetensors und .pth.</translation>
    </message>
    <message>
        <source>What this network computes depends on its data, by control flow or by writing into part of a tensor. It runs on the reference engine, one sample at a time, which is much slower.</source>
        <translation>Der Rechenweg dieses Netzes hängt von seinen Daten ab, durch Kontrollfluss oder durch Schreiben in einen Teil eines Tensors. Es läuft Beispiel für Beispiel auf der Referenz-Engine, was viel langsamer ist.</translation>
    </message>
    <message>
        <source>The model takes samples of the shape %1, but model.input is %2.</source>
        <translation>Das Modell erwartet Beispiele der Form %1, aber model.input ist %2.</translation>
    </message>
    <message>
        <source>The file is truncated: it names no ONNX opset.</source>
        <translation>Die Datei ist unvollständig: Sie nennt kein ONNX-Opset.</translation>
    </message>
    <message>
        <source>The model uses ONNX opset %1. Convert it to one from %2 to %3 with onnx.version_converter.</source>
        <translation>Das Modell verwendet ONNX-Opset %1. Konvertieren Sie es mit onnx.version_converter in eines von %2 bis %3.</translation>
    </message>
    <message>
        <source>Seula needs a network with one input and one output. This one has %1 and %2.</source>
        <translation>Seula benötigt ein Netz mit genau einer Eingabe und einer Ausgabe. Dieses hat %1 bzw. %2.</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes integers. Seula needs a floating-point input.</source>
        <translation>Die Eingabe „%1“ erwartet Ganzzahlen. Seula benötigt eine Gleitkomma-Eingabe.</translation>
    </message>
    <message>
        <source>Nothing that Seula computes gives the value &quot;%1&quot;.</source>
        <translation>Nichts, was Seula berechnet, liefert den Wert „%1“.</translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not an ONNX model.</source>
        <translation>Die Datei ist unvollständig, beschädigt oder kein ONNX-Modell.</translation>
    </message>
    <message>
        <source>Its input number %1 is missing.</source>
        <translation>Seine Eingabe Nr. %1 fehlt.</translation>
    </message>
    <message>
        <source>Its input number %1 must not depend on the data.</source>
        <translation>Seine Eingabe Nr. %1 darf nicht von den Daten abhängen.</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is invalid or not supported.</source>
        <translation>Seine Angabe „%1“ ist ungültig oder wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The model keeps weights outside its own folder. Put the file beside the model.</source>
        <translation>Das Modell hat Gewichte außerhalb seines Ordners. Legen Sie die Datei neben das Modell.</translation>
    </message>
    <message>
        <source>The file&apos;s pickle is truncated, damaged or of a protocol below 2.</source>
        <translation>Das Pickle der Datei ist unvollständig, beschädigt oder hat eine Protokollversion unter 2.</translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not a safetensors file.</source>
        <translation>Die Datei ist unvollständig, beschädigt oder keine safetensors-Datei.</translation>
    </message>
    <message>
        <source>The pretrained_cfg in %1 needs a valid input_size, mean, std and crop_pct.</source>
        <translation>pretrained_cfg in %1 benötigt gültige Werte für input_size, mean, std und crop_pct.</translation>
    </message>
    <message>
        <source>The module has code that would run on loading (__setstate__ or a custom class), which Seula refuses. Export it without that; for a quantised model, export it as ONNX.</source>
        <translation>Das Modul enthält Code, der beim Laden ausgeführt würde (__setstate__ oder eine eigene Klasse); Seula lehnt das ab. Exportieren Sie es ohne diesen Code, ein quantisiertes Modell als ONNX.</translation>
    </message>
    <message>
        <source>The module uses operators that Seula refuses, since they reach outside the network: %1.</source>
        <translation>Das Modul verwendet Operatoren, die Seula ablehnt, da sie auf Ressourcen außerhalb des Netzes zugreifen: %1.</translation>
    </message>
    <message>
        <source>The file&apos;s description of its network is damaged.</source>
        <translation>Die Netzbeschreibung in der Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The file lacks the tensor %1 of shape %2.</source>
        <translation>In der Datei fehlt der Tensor %1 der Form %2.</translation>
    </message>
    <message>
        <source>The model uses operators that are not supported: %1. Export it without them, or in another format. A quantised model opens as ONNX in QDQ form.</source>
        <translation>Das Modell verwendet nicht unterstützte Operatoren: %1. Exportieren Sie es ohne diese oder in einem anderen Format. Ein quantisiertes Modell lässt sich als ONNX in QDQ-Form öffnen.</translation>
    </message>
    <message>
        <source>The program cannot be started in its sandbox: %1</source>
        <translation>Das Programm kann in seiner Sandbox nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>The program reached only %1 of %2 faults. It does not run the same way each time, or no process could be started.</source>
        <translation>Das Programm hat nur %1 von %2 Fehlern erreicht. Es läuft nicht jedes Mal gleich ab, oder es konnte kein Prozess gestartet werden.</translation>
    </message>
    <message>
        <source>This forest was trained on other features, by another version of Seula.</source>
        <translation>Dieser Forest wurde von einer anderen Seula-Version mit anderen Merkmalen trainiert.</translation>
    </message>
    <message>
        <source>The forest&apos;s trees are damaged.</source>
        <translation>Die Bäume des Forests sind beschädigt.</translation>
    </message>
    <message>
        <source>This is no forest that &quot;seula forest&quot; wrote.</source>
        <translation>Dies ist kein Forest, den „seula forest“ geschrieben hat.</translation>
    </message>
    <message>
        <source>The program cannot be confined, since no seccomp filter can be made.</source>
        <translation>Das Programm kann nicht isoliert werden, da sich kein seccomp-Filter erstellen lässt.</translation>
    </message>
    <message>
        <source>It has %1 MiB of memory (study.memory), and no files but those of study.files.</source>
        <translation>Es hat %1 MiB Speicher (study.memory) und keine Dateien außer denen aus study.files.</translation>
    </message>
    <message>
        <source>Without any fault, the program runs for more than %1 s. Give it less work, or raise study.seconds.</source>
        <translation>Schon ohne Fehler läuft das Programm länger als %1 s. Geben Sie ihm weniger Arbeit oder erhöhen Sie study.seconds.</translation>
    </message>
    <message>
        <source>Without any fault, the program writes more than %1 MiB, or has more than %2 files.</source>
        <translation>Schon ohne Fehler schreibt das Programm mehr als %1 MiB oder hat mehr als %2 Dateien.</translation>
    </message>
    <message>
        <source>Without any fault, the program crashes (%1). %2
%3</source>
        <translation>Schon ohne Fehler stürzt das Programm ab (%1). %2
%3</translation>
    </message>
    <message>
        <source>Without any fault, the program exits with the status %1, where 0 means success. %2
%3</source>
        <translation>Schon ohne Fehler endet das Programm mit dem Status %1, wobei 0 Erfolg bedeutet. %2
%3</translation>
    </message>
    <message>
        <source>study.outputs names &quot;%1&quot;, which the program does not write.</source>
        <translation>study.outputs nennt „%1“, was das Programm nicht schreibt.</translation>
    </message>
    <message>
        <source>The program writes nothing, so a wrong result could not be seen. Let it print its results.</source>
        <translation>Das Programm schreibt nichts, daher wäre ein falsches Ergebnis nicht zu erkennen. Lassen Sie es seine Ergebnisse ausgeben.</translation>
    </message>
    <message>
        <source>The program computes nothing at run time: the compiler has worked out all of its results. Let them depend on its arguments, or lower study.optimisation.</source>
        <translation>Das Programm berechnet zur Laufzeit nichts: Der Compiler hat alle Ergebnisse vorab ermittelt. Machen Sie sie von den Argumenten abhängig oder senken Sie study.optimisation.</translation>
    </message>
    <message>
        <source>The program&apos;s fault-free output, or its way there, varies from run to run, so a fault&apos;s effect could not be told from chance. Seed its random numbers with a constant, and leave times out of the compared outputs.</source>
        <translation>Die fehlerfreie Ausgabe des Programms oder der Weg dorthin schwankt von Lauf zu Lauf, daher wäre die Wirkung eines Fehlers nicht vom Zufall zu unterscheiden. Geben Sie seinen Zufallszahlen einen konstanten Seed und lassen Sie Zeitangaben aus den verglichenen Ausgaben weg.</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation>Es kann kein temporärer Ordner angelegt werden: %1.</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 ist fehlgeschlagen:
%2</translation>
    </message>
    <message>
        <source>%1: A source must be C (.c) or LLVM IR (.ll or .bc). Headers are found beside it.</source>
        <translation>%1: Eine Quelldatei muss C (.c) oder LLVM IR (.ll oder .bc) sein. Header werden im selben Ordner gesucht.</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Agent, over budget</source>
        <translation>Agent, über Budget</translation>
    </message>
    <message>
        <source>BCH</source>
        <translation>BCH</translation>
    </message>
    <message>
        <source>Best plan</source>
        <translation>Bester Plan</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>Hamming</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Top bits</source>
        <translation>Obere Bits</translation>
    </message>
    <message>
        <source>Parity, zeroing</source>
        <translation>Parität, Nullung</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>Bitmasken</translation>
    </message>
    <message>
        <source>Planned masks</source>
        <translation>Geplante Masken</translation>
    </message>
    <message>
        <source>A bit flips</source>
        <translation>Ein Bit kippt</translation>
    </message>
    <message>
        <source>This network sorts pictures of clothes. Each weight is a word of 32 bits; here is the first one. The curve shows the logits for one picture, and the band what is usual for its class.</source>
        <translation>Dieses Netz sortiert Bilder von Kleidung. Jedes Gewicht ist ein Wort aus 32 Bits; hier ist das erste. Die Kurve zeigt die Logits für ein Bild, das Band, was für seine Klasse üblich ist.</translation>
    </message>
    <message>
        <source>Bit 12 has flipped, low in the fraction. The weight moves in its fourth digit, and the answer stays. Most flips are like this. Click other bits to try them.</source>
        <translation>Bit 12 ist gekippt, weit unten im Bruchteil. Das Gewicht ändert sich in der vierten Stelle, die Antwort bleibt. So sind die meisten Bitflips. Klicken Sie auf andere Bits.</translation>
    </message>
    <message>
        <source>Bit 30 is the top of the exponent. It turns a small weight into one of astronomical size, and the logits follow.</source>
        <translation>Bit 30 ist das oberste des Exponenten. Es macht ein kleines Gewicht astronomisch groß, und die Logits folgen.</translation>
    </message>
    <message>
        <source>Seula now tries random flips on this picture, and shows one that changes the answer. The logits leave the band of their class. Below the bits you can read how rare such a flip is.</source>
        <translation>Seula testet nun zufällige Bitflips an diesem Bild und zeigt einen, der die Antwort ändert. Die Logits verlassen das Band ihrer Klasse. Unter den Bits steht, wie selten ein solcher Bitflip ist.</translation>
    </message>
    <message>
        <source>Layers differ</source>
        <translation>Ungleiche Schichten</translation>
    </message>
    <message>
        <source>80,000 flips, each replayed on one picture. A cell is one bit position of one layer, and its colour says how often a flip there changes the answer. Click a cell to see its trials.</source>
        <translation>80.000 Bitflips, jeder an einem Bild getestet. Eine Zelle ist eine Bitposition einer Schicht; ihre Farbe zeigt, wie oft ein Bitflip dort die Antwort ändert. Ein Klick darauf zeigt ihre Versuche.</translation>
    </message>
    <message>
        <source>By bit, one position causes almost all failures: the top of the exponent. The low bits of the fraction cause none that these trials could see.</source>
        <translation>Eine Bitposition verursacht fast alle Ausfälle: die oberste des Exponenten. Bei den unteren Bits des Bruchteils zeigen diese Versuche keinen einzigen.</translation>
    </message>
    <message>
        <source>By layer, the rates differ less than the sizes do. The ranking shows each layer&apos;s share of all failures, which is what protection should follow.</source>
        <translation>Die Raten der Schichten unterscheiden sich weniger als ihre Größen. Die Rangliste zeigt den Anteil jeder Schicht an allen Ausfällen; ihm sollte der Schutz folgen.</translation>
    </message>
    <message>
        <source>The same network in INT8 has no exponent, so no flip can make a weight huge. Failures are far rarer, and the small first layer stands out.</source>
        <translation>Dasselbe Netz in INT8 hat keinen Exponenten, also macht kein Bitflip ein Gewicht riesig. Ausfälle sind viel seltener, und die kleine erste Schicht fällt auf.</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Fehler erkennen</translation>
    </message>
    <message>
        <source>A small supervisor learns from examples to tell when a flip has changed the answer. Its ROC stands beside those of three plain detectors: the closer to the top left, the better.</source>
        <translation>Ein kleiner Supervisor lernt an Beispielen zu erkennen, wann ein Bitflip die Antwort geändert hat. Seine ROC steht neben denen dreier einfacher Detektoren: je weiter links oben, desto besser.</translation>
    </message>
    <message>
        <source>A low threshold catches nearly every error, but also raises the alarm on many pictures that are fine. At ten inferences a second, each percent is 360 false alarms an hour.</source>
        <translation>Eine niedrige Schwelle erkennt fast jede Fehlantwort, schlägt aber auch bei vielen einwandfreien Bildern Alarm. Bei zehn Inferenzen je Sekunde bedeutet jedes Prozent 360 Fehlalarme je Stunde.</translation>
    </message>
    <message>
        <source>A high threshold is quiet, and lets errors through. Drag the line in the chart to find your own balance.</source>
        <translation>Eine hohe Schwelle ist ruhig, lässt aber Fehlantworten durch. Ziehen Sie die Linie im Bild, um selbst abzuwägen.</translation>
    </message>
    <message>
        <source>Protect it</source>
        <translation>Das Netz schützen</translation>
    </message>
    <message>
        <source>Now many bits flip at once. As the bit error rate rises, the accuracy falls to nothing: a few flips in the exponents are enough.</source>
        <translation>Nun kippen viele Bits zugleich. Mit steigender Bitfehlerrate bricht die Genauigkeit völlig ein: Wenige Bitflips in den Exponenten genügen.</translation>
    </message>
    <message>
        <source>Only bit 30 of each weight is now kept three times, which takes 6% more memory. The network stands a far higher rate.</source>
        <translation>Nur Bit 30 jedes Gewichts wird nun dreifach gespeichert, was 6&#xa0;% mehr Speicher kostet. Das Netz verträgt eine weit höhere Rate.</translation>
    </message>
    <message>
        <source>TMR on bit 30</source>
        <translation>TMR auf Bit 30</translation>
    </message>
    <message>
        <source>SEC-DED guards all bits for 12.5% more memory, but fails once two bits of a codeword flip. Protecting the right bits can do as much for less.</source>
        <translation>SEC-DED schützt alle Bits für 12,5&#xa0;% mehr Speicher, versagt aber, wenn zwei Bits eines Codeworts kippen. Gezielter Schutz kann dasselbe günstiger leisten.</translation>
    </message>
    <message>
        <source>SEC-DED</source>
        <translation>SEC-DED</translation>
    </message>
    <message>
        <source>Lower the voltage</source>
        <translation>Die Spannung senken</translation>
    </message>
    <message>
        <source>The perceptron runs on a simulated array near the threshold voltage. With a faster clock, results come too late, and the accuracy collapses.</source>
        <translation>Das Perzeptron läuft auf einem simulierten Array nahe der Schwellenspannung. Bei schnellerem Takt kommen Ergebnisse zu spät, und die Genauigkeit bricht ein.</translation>
    </message>
    <message>
        <source>Lowering the voltage at a fixed clock does the same, since the gates get slower. It is what saves the energy.</source>
        <translation>Weniger Spannung bei festem Takt wirkt ebenso, da die Gatter langsamer werden. Genau das spart die Energie.</translation>
    </message>
    <message>
        <source>Three remedies detect late results and drop, delay or speed up what follows. See how much further each lets the voltage fall.</source>
        <translation>Drei Maßnahmen erkennen späte Ergebnisse und verwerfen, verzögern oder beschleunigen, was folgt. Sehen Sie, wie viel Spannung jede einspart.</translation>
    </message>
    <message>
        <source>Each remedy costs energy of its own. The front joins the points that nothing beats in both accuracy and energy.</source>
        <translation>Jede Maßnahme kostet selbst Energie. Die Front verbindet die Punkte, die nichts in Genauigkeit und Energie zugleich schlägt.</translation>
    </message>
    <message>
        <source>TMR</source>
        <translation>TMR</translation>
    </message>
    <message>
        <source>Top-k</source>
        <translation>Top-k</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>%1: %2 bits a weight</source>
        <translation>%1: %2 Bits je Gewicht</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation>AdamW</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Alle Schichten</translation>
    </message>
    <message>
        <source>And (x)</source>
        <translation>Und (x)</translation>
    </message>
    <message>
        <source>At (V)</source>
        <translation>Bei (V)</translation>
    </message>
    <message>
        <source>ROC area</source>
        <translation>ROC-Fläche</translation>
    </message>
    <message>
        <source>Sparse autoencoder</source>
        <translation>Sparse-Autoencoder</translation>
    </message>
    <message>
        <source>Each on its own</source>
        <translation>Jeweils einzeln</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Baseline</translation>
    </message>
    <message>
        <source>BER</source>
        <translation>BER</translation>
    </message>
    <message>
        <source>BER sweep</source>
        <translation>BER-Sweep</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>Biases</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bikubisch</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinear</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>Of it, boost</source>
        <translation>Davon Boost</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Burst across words</source>
        <translation>Burst über Wörter</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>One CART tree</source>
        <translation>Ein CART-Baum</translation>
    </message>
    <message>
        <source>Equal for each cell</source>
        <translation>Gleich je Zelle</translation>
    </message>
    <message>
        <source>Shared checks</source>
        <translation>Gemeins. Prüfung</translation>
    </message>
    <message>
        <source>CIFAR</source>
        <translation>CIFAR</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>CNN, three convolutions</source>
        <translation>CNN, drei Faltungen</translation>
    </message>
    <message>
        <source>Cochran&apos;s margin (99%)</source>
        <translation>Cochran-Marge (99&#xa0;%)</translation>
    </message>
    <message>
        <source>With and without</source>
        <translation>Mit und ohne</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrekt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Energy (nJ)</source>
        <translation>Energie (nJ)</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehlantworten</translation>
    </message>
    <message>
        <source>Error-free</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message>
        <source>Errors, biases</source>
        <translation>Fehlantw., Biases</translation>
    </message>
    <message>
        <source>Errors, weights</source>
        <translation>Fehlantw., Gewichte</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>Jedes Paar</translation>
    </message>
    <message>
        <source>Execution count alone</source>
        <translation>Nur Ausführungszahl</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>False alarms, fault-free</source>
        <translation>Fehlalarme, fehlerfrei</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>By bit</source>
        <translation>Je Bit</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Je Klasse</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Accumulated upsets</source>
        <translation>Akkumulierte Upsets</translation>
    </message>
    <message>
        <source>Any changed answer</source>
        <translation>Jede Fehlantwort</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Best fold</source>
        <translation>Bester Fold</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Codewords</source>
        <translation>Codewörter</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Chosen confusions</source>
        <translation>Gewählte Verwechslungen</translation>
    </message>
    <message>
        <source>Is used</source>
        <translation>Wird verwendet</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Coverage class</source>
        <translation>Deckungsklasse</translation>
    </message>
    <message>
        <source>Dangerous inferences</source>
        <translation>Gefährliche Inferenzen</translation>
    </message>
    <message>
        <source>Dangerous share</source>
        <translation>Gefährlicher Anteil</translation>
    </message>
    <message>
        <source>Dangerous share on the data</source>
        <translation>Gefährlicher Anteil (Daten)</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>Ihre Abweichung</translation>
    </message>
    <message>
        <source>R² of the delay table</source>
        <translation>R² der Laufzeittabelle</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Executed instructions</source>
        <translation>Ausgeführte Instruktionen</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Ended by</source>
        <translation>Endgrund</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engines</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlantwortrate</translation>
    </message>
    <message>
        <source>Escapes the code</source>
        <translation>Entgeht dem Code</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Failure mode</source>
        <translation>Ausfallart</translation>
    </message>
    <message>
        <source>False alarms an hour</source>
        <translation>Fehlalarme je Stunde</translation>
    </message>
    <message>
        <source>Fault-free accuracy</source>
        <translation>Fehlerfreie Genauigkeit</translation>
    </message>
    <message>
        <source>Faults that would decide</source>
        <translation>Fehler bis zum Urteil</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Classes by features</source>
        <translation>Klassen nach Merkmalen</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Layer and bit</source>
        <translation>Schicht und Bit</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Je Schicht</translation>
    </message>
    <message>
        <source>Classes by logits</source>
        <translation>Klassen nach Logits</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Wirkungen</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Residual FIT</source>
        <translation>Rest-FIT</translation>
    </message>
    <message>
        <source>Resiliency</source>
        <translation>Resilienz</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>ROC of the margin</source>
        <translation>ROC des Abstands</translation>
    </message>
    <message>
        <source>ROC of the supervisor</source>
        <translation>ROC des Supervisors</translation>
    </message>
    <message>
        <source>Spread by layer</source>
        <translation>Ausbreitung</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Hardened executable</source>
        <translation>Gehärtetes Programm</translation>
    </message>
    <message>
        <source>Masks as a C header</source>
        <translation>Masken als C-Header</translation>
    </message>
    <message>
        <source>Masks as JSON</source>
        <translation>Masken als JSON</translation>
    </message>
    <message>
        <source>Hardened IR</source>
        <translation>Gehärtete IR</translation>
    </message>
    <message>
        <source>Supervisor as ONNX</source>
        <translation>Supervisor als ONNX</translation>
    </message>
    <message>
        <source>Tuned network</source>
        <translation>Abgestimmtes Netz</translation>
    </message>
    <message>
        <source>Fine-tune the model</source>
        <translation>Modell nachtrainieren</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>Erste Schicht</translation>
    </message>
    <message>
        <source>Bit flip</source>
        <translation>Bitflip</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>Bitflips</translation>
    </message>
    <message>
        <source>Accuracy in float32</source>
        <translation>Genauigkeit in float32</translation>
    </message>
    <message>
        <source>False negative rate</source>
        <translation>Falsch-negativ-Rate</translation>
    </message>
    <message>
        <source>Number formats</source>
        <translation>Zahlenformate</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Ermittelt</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>Clock (x)</source>
        <translation>Takt (x)</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>Gauß-Rauschen</translation>
    </message>
    <message>
        <source>Genetic</source>
        <translation>Genetisch</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>Gelenkt</translation>
    </message>
    <message>
        <source>Held-out loss</source>
        <translation>Holdout-Verlust</translation>
    </message>
    <message>
        <source>Met there</source>
        <translation>Dort erfüllt</translation>
    </message>
    <message>
        <source>Changed answers</source>
        <translation>Geänderte Antworten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Highest clock (x)</source>
        <translation>Höchster Takt (x)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>ImageNet</source>
        <translation>ImageNet</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Late by the gates</source>
        <translation>Zu spät laut Gattern</translation>
    </message>
    <message>
        <source>Late by the table</source>
        <translation>Zu spät laut Tabelle</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Layers over budget</source>
        <translation>Schichten über Budget</translation>
    </message>
    <message>
        <source>Of it, leakage</source>
        <translation>Davon Leckstrom</translation>
    </message>
    <message>
        <source>Least energy (nJ)</source>
        <translation>Min. Energie (nJ)</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Lowest voltage (V)</source>
        <translation>Min. Spannung (V)</translation>
    </message>
    <message>
        <source>Top-2 margin</source>
        <translation>Top-2-Abstand</translation>
    </message>
    <message>
        <source>Highest tolerable BER</source>
        <translation>Höchste tolerierbare BER</translation>
    </message>
    <message>
        <source>The same, by the lower end</source>
        <translation>Dieselbe, laut Untergrenze</translation>
    </message>
    <message>
        <source>Share of upsets</source>
        <translation>Anteil der Upsets</translation>
    </message>
    <message>
        <source>model, not silicon</source>
        <translation>Modell, kein Silizium</translation>
    </message>
    <message>
        <source>No gradient</source>
        <translation>Kein Gradient</translation>
    </message>
    <message>
        <source>Overhead in parameters</source>
        <translation>Parameter-Overhead</translation>
    </message>
    <message>
        <source>Random flips</source>
        <translation>Zufällige Bitflips</translation>
    </message>
    <message>
        <source>Raw FIT</source>
        <translation>Roh-FIT</translation>
    </message>
    <message>
        <source>Real BER</source>
        <translation>Reale BER</translation>
    </message>
    <message>
        <source>Required accuracy</source>
        <translation>Geforderte Genauigkeit</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>Ruin</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Bits hit</source>
        <translation>Bittreffer</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Bit in word</source>
        <translation>Bit im Wort</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Microseconds an inference</source>
        <translation>Mikrosekunden je Inferenz</translation>
    </message>
    <message>
        <source>Probability in a mission</source>
        <translation>Wahrsch. je Einsatzdauer</translation>
    </message>
    <message>
        <source>Mitigation</source>
        <translation>Maßnahme</translation>
    </message>
    <message>
        <source>MLP, five layers</source>
        <translation>MLP, fünf Schichten</translation>
    </message>
    <message>
        <source>MNIST</source>
        <translation>MNIST</translation>
    </message>
    <message>
        <source>MRFF</source>
        <translation>MRFF</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>Several bits of a word</source>
        <translation>Mehrere Bits eines Worts</translation>
    </message>
    <message>
        <source>The share of samples whose answer is their label. Without labels, the fault-free answers count as right.</source>
        <translation>Der Anteil der Beispiele, deren Antwort ihrem Label entspricht. Ohne Labels gelten die fehlerfreien Antworten als richtig.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>A value that one layer hands to the next. A fault in it lasts for one inference.</source>
        <translation>Ein Wert, den eine Schicht an die nächste weitergibt. Ein Fehler darin besteht für eine Inferenz.</translation>
    </message>
    <message>
        <source>A small network that learns by reinforcement which bits to protect, one episode after another.</source>
        <translation>Ein kleines Netz, das durch bestärkendes Lernen Episode für Episode herausfindet, welche Bits zu schützen sind.</translation>
    </message>
    <message>
        <source>ASIL</source>
        <translation>ASIL</translation>
    </message>
    <message>
        <source>Automotive safety integrity level, from A to D. Each sets targets for the SPFM and the PMHF of a whole system.</source>
        <translation>Automotive Safety Integrity Level, von A bis D. Jede Stufe setzt Zielwerte für die SPFM und die PMHF eines Gesamtsystems.</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>Autoencoder</translation>
    </message>
    <message>
        <source>A network that learns to reproduce its input through fewer values. Stacked, it starts a classifier.</source>
        <translation>Ein Netz, das lernt, seine Eingabe aus weniger Werten wiederherzustellen. Gestapelt bildet es den Ausgangspunkt eines Klassifikators.</translation>
    </message>
    <message>
        <source>A code that corrects several errors in a codeword.</source>
        <translation>Ein Code, der mehrere Bitfehler in einem Codewort korrigiert.</translation>
    </message>
    <message>
        <source>Bit error rate: the probability that a stored bit is wrong. Real memories reach about 1e-12 in an hour, so sweeps are stress tests.</source>
        <translation>Bitfehlerrate: die Wahrscheinlichkeit, dass ein gespeichertes Bit falsch ist. Reale Speicher erreichen in einer Stunde etwa 1e-12; Sweeps sind daher Stresstests.</translation>
    </message>
    <message>
        <source>Raises the voltage of a row of the array for some cycles after a timing error.</source>
        <translation>Hebt nach einem Timingfehler die Spannung einer Zeile des Arrays für einige Zyklen an.</translation>
    </message>
    <message>
        <source>The most that may be spent: FIT for a memory, bits for a protection, instructions for a program.</source>
        <translation>Was höchstens aufgewendet werden darf: FIT bei einem Speicher, Bits bei einem Schutz, Instruktionen bei einem Programm.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>One study of one model on one data set, or of one program, with its settings and results.</source>
        <translation>Eine Untersuchung eines Modells auf einem Datensatz oder eines Programms, mit ihren Einstellungen und Ergebnissen.</translation>
    </message>
    <message>
        <source>Check bits</source>
        <translation>Prüfbits</translation>
    </message>
    <message>
        <source>What a code stores beside the data, to detect or correct errors. They can be upset too.</source>
        <translation>Was ein Code neben den Daten speichert, um Bitfehler zu erkennen oder zu korrigieren. Auch Prüfbits können kippen.</translation>
    </message>
    <message>
        <source>A fault is dangerous if it does the chosen harm in any inference before it is scrubbed. Far fewer inferences are dangerous than faults.</source>
        <translation>Ein Fehler ist gefährlich, wenn er vor dem Scrubbing in irgendeiner Inferenz den gewählten Schaden anrichtet. Der gefährliche Anteil ist bei den Inferenzen weit kleiner als bei den Fehlern.</translation>
    </message>
    <message>
        <source>Diagnostic coverage</source>
        <translation>Diagnosedeckungsgrad</translation>
    </message>
    <message>
        <source>The share of the dangerous failure rate that a code or a supervisor removes. Its class is the highest of 60, 90 and 99% that the interval&apos;s lower end reaches.</source>
        <translation>Der Anteil der gefährlichen Ausfallrate, den ein Code oder ein Supervisor beseitigt. Seine Klasse ist der höchste der Werte 60, 90 und 99&#xa0;%, den die Untergrenze des Intervalls erreicht.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehung</translation>
    </message>
    <message>
        <source>One random set of faults at a bit error rate, run on all samples.</source>
        <translation>Ein zufälliger Fehlersatz bei einer Bitfehlerrate, der auf allen Beispielen läuft.</translation>
    </message>
    <message>
        <source>One pass of training through the data.</source>
        <translation>Ein Trainingsdurchlauf durch die Daten.</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>An inference whose answer differs from the fault-free one, or whose logits are not finite.</source>
        <translation>Eine Inferenz, deren Antwort von der fehlerfreien abweicht oder deren Logits nicht endlich sind.</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>An alarm although the answer is the fault-free one.</source>
        <translation>Ein Alarm, obwohl die Antwort der fehlerfreien entspricht.</translation>
    </message>
    <message>
        <source>FIT</source>
        <translation>FIT</translation>
    </message>
    <message>
        <source>Failures in time: one in a billion hours. Raw FIT counts all upsets, and residual FIT those that are dangerous and not covered.</source>
        <translation>Failures in Time: ein Ausfall in einer Milliarde Stunden. Roh-FIT zählt alle Upsets, Rest-FIT nur die gefährlichen, die nicht abgedeckt sind.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Bitflip</translation>
    </message>
    <message>
        <source>A stored bit that changes from 0 to 1, or back. Bit 0 is the least significant.</source>
        <translation>Ein gespeichertes Bit wechselt von 0 auf 1 oder umgekehrt. Bit 0 ist das niederwertigste.</translation>
    </message>
    <message>
        <source>FMEDA</source>
        <translation>FMEDA</translation>
    </message>
    <message>
        <source>Failure modes, effects and diagnostic analysis: a table of each element&apos;s failure modes, with their rates and what covers them.</source>
        <translation>Ausfallarten-, Auswirkungs- und Diagnoseanalyse: eine Tabelle der Ausfallarten jedes Elements, mit ihren Raten und dem, was sie abdeckt.</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>One of the splits of cross-validation. Each supervisor is tested on images that it never saw.</source>
        <translation>Eine der Aufteilungen der Kreuzvalidierung. Jeder Supervisor wird auf Bildern getestet, die er nie gesehen hat.</translation>
    </message>
    <message>
        <source>Many regression trees, which predict from an instruction&apos;s features how often a fault in it corrupts the output.</source>
        <translation>Viele Regressionsbäume, die aus den Merkmalen einer Instruktion vorhersagen, wie oft ein Fehler darin die Ausgabe verfälscht.</translation>
    </message>
    <message>
        <source>A code that corrects one error in a codeword, and makes two worse.</source>
        <translation>Ein Code, der einen Bitfehler in einem Codewort korrigiert, zwei aber verschlimmert.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>The range that holds the true value with the stated confidence. It narrows with more trials, and says nothing of other data.</source>
        <translation>Der Bereich, der den wahren Wert mit der angegebenen Konfidenz enthält. Er wird mit mehr Versuchen enger und sagt nichts über andere Daten aus.</translation>
    </message>
    <message>
        <source>The network&apos;s raw score for a class. The largest is its answer.</source>
        <translation>Der rohe Score des Netzes für eine Klasse. Der größte bestimmt die Antwort.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Of an answer, how far the best logit leads the second. Of a campaign, how close the interval must come to the estimate.</source>
        <translation>Bei einer Antwort: wie weit das beste Logit vor dem zweiten liegt (Top-2-Abstand). Bei einer Kampagne: wie eng das Intervall um den Schätzwert liegen muss (Fehlermarge).</translation>
    </message>
    <message>
        <source>The bits of each weight in a layer that a protection covers.</source>
        <translation>Die Bits jedes Gewichts einer Schicht, die ein Schutz abdeckt.</translation>
    </message>
    <message>
        <source>A flip-flop that detects a late result and passes it on late, so that nothing is dropped while time remains.</source>
        <translation>Ein Flipflop, das ein verspätetes Ergebnis erkennt und verspätet weitergibt, sodass nichts verworfen wird, solange noch Zeit bleibt.</translation>
    </message>
    <message>
        <source>Multi-cell upset</source>
        <translation>Mehrzellen-Upset</translation>
    </message>
    <message>
        <source>One particle that flips several adjacent cells. Interleaving spreads them over words, so that a code can correct each.</source>
        <translation>Ein einzelnes Teilchen kippt mehrere benachbarte Zellen. Interleaving verteilt sie auf mehrere Wörter, sodass ein Code jedes korrigieren kann.</translation>
    </message>
    <message>
        <source>NACC</source>
        <translation>NACC</translation>
    </message>
    <message>
        <source>Normalised accuracy: that with timing errors, divided by that without.</source>
        <translation>Normierte Genauigkeit: die mit Timingfehlern, geteilt durch die ohne.</translation>
    </message>
    <message>
        <source>Near-threshold</source>
        <translation>Near-Threshold</translation>
    </message>
    <message>
        <source>A supply voltage close to that at which transistors switch. It saves energy, but gates are slow and differ widely.</source>
        <translation>Eine Versorgungsspannung nahe der Schwelle, bei der Transistoren schalten. Sie spart Energie, doch die Gatter sind langsam und streuen stark.</translation>
    </message>
    <message>
        <source>A logit that is infinite or not a number. It counts as a failure, whatever the answer.</source>
        <translation>Ein Logit, das unendlich oder keine Zahl ist. Es zählt unabhängig von der Antwort als Ausfall.</translation>
    </message>
    <message>
        <source>Normalised undetected timing errors: the share of operations whose late result no detector notices.</source>
        <translation>Normierte unerkannte Timingfehler: der Anteil der Operationen, deren verspätetes Ergebnis kein Detektor bemerkt.</translation>
    </message>
    <message>
        <source>What a protection adds: memory, or executed instructions and time.</source>
        <translation>Was ein Schutz zusätzlich kostet: Speicher oder ausgeführte Instruktionen und Zeit.</translation>
    </message>
    <message>
        <source>A stored tensor of the network, such as the weights of one layer.</source>
        <translation>Ein gespeicherter Tensor des Netzes, etwa die Gewichte einer Schicht.</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Parität</translation>
    </message>
    <message>
        <source>One check bit that reveals an odd number of errors. The flagged values are then read as zero.</source>
        <translation>Ein Prüfbit, das eine ungerade Anzahl von Bitfehlern aufdeckt. Die gemeldeten Werte werden dann als null gelesen.</translation>
    </message>
    <message>
        <source>PMHF</source>
        <translation>PMHF</translation>
    </message>
    <message>
        <source>Probabilistic metric for random hardware failures: how often an hour a whole system may fail dangerously. A memory contributes its residual rate.</source>
        <translation>Probabilistische Metrik für zufällige Hardwareausfälle: wie oft je Stunde ein Gesamtsystem gefährlich ausfallen darf. Ein Speicher trägt seine Restausfallrate bei.</translation>
    </message>
    <message>
        <source>The share of alarms that are raised for real errors. It falls as errors get rarer.</source>
        <translation>Der Anteil der Alarme, die echten Fehlantworten gelten. Er sinkt, je seltener Fehlantworten sind.</translation>
    </message>
    <message>
        <source>The share of errors for which the alarm is raised.</source>
        <translation>Der Anteil der Fehlantworten, bei denen Alarm ausgelöst wird.</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Errors caught against false alarms, over all thresholds. The area under it is 0.5 by chance and 1 at best.</source>
        <translation>Erkannte Fehlantworten gegen Fehlalarme, über alle Schwellen. Die Fläche darunter ist bei Zufall 0,5 und bestenfalls 1.</translation>
    </message>
    <message>
        <source>A value beyond the range of its number format, which takes the largest code.</source>
        <translation>Ein Wert außerhalb des Bereichs seines Zahlenformats; er erhält den größten Code.</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>Scrubbing</translation>
    </message>
    <message>
        <source>Reading a memory and writing it back corrected, or loading it anew. It removes the faults so far.</source>
        <translation>Einen Speicher lesen und korrigiert zurückschreiben oder ihn neu laden. Das beseitigt die bisherigen Fehler.</translation>
    </message>
    <message>
        <source>SDC</source>
        <translation>SDC</translation>
    </message>
    <message>
        <source>Silent data corruption: a wrong result with no crash and no alarm. Coverage is the share of them that protection removes.</source>
        <translation>Stille Verfälschung (Silent Data Corruption): ein falsches Ergebnis ohne Absturz und ohne Alarm. Die Abdeckung ist der Anteil davon, den der Schutz beseitigt.</translation>
    </message>
    <message>
        <source>A code that corrects one error in a codeword and detects two. 64 bits of data take 8 check bits.</source>
        <translation>Ein Code, der in einem Codewort einen Bitfehler korrigiert und zwei erkennt. 64 Datenbits benötigen 8 Prüfbits.</translation>
    </message>
    <message>
        <source>The number from which all random choices follow. The same seed gives the same results.</source>
        <translation>Die Zahl, aus der alle Zufallsentscheidungen folgen. Derselbe Seed liefert dieselben Ergebnisse.</translation>
    </message>
    <message>
        <source>SPFM</source>
        <translation>SPFM</translation>
    </message>
    <message>
        <source>Single-point fault metric: 1 less the residual failure rate over the raw one.</source>
        <translation>Einfachfehlermetrik (Single-Point Fault Metric): 1 minus das Verhältnis von Restausfallrate zu Rohausfallrate.</translation>
    </message>
    <message>
        <source>A small network that watches the main one and raises an alarm when a fault has changed its answer.</source>
        <translation>Ein kleines Netz, das das Hauptnetz überwacht und Alarm auslöst, wenn ein Fehler dessen Antwort geändert hat.</translation>
    </message>
    <message>
        <source>Gives a late result one more cycle, by dropping the next multiplication.</source>
        <translation>Gibt einem verspäteten Ergebnis einen weiteren Zyklus, indem die nächste Multiplikation verworfen wird.</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>Timingfehler</translation>
    </message>
    <message>
        <source>A result that arrives after the clock&apos;s edge, because the clock is too fast for the voltage.</source>
        <translation>Ein Ergebnis, das nach der Taktflanke eintrifft, weil der Takt für die Spannung zu schnell ist.</translation>
    </message>
    <message>
        <source>Triple modular redundancy: three copies of each bit, and a vote.</source>
        <translation>Dreifache modulare Redundanz: drei Kopien jedes Bits und ein Mehrheitsentscheid.</translation>
    </message>
    <message>
        <source>The share of samples whose label is among the five largest logits.</source>
        <translation>Der Anteil der Beispiele, deren Label unter den fünf größten Logits ist.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>One set of faults on one sample.</source>
        <translation>Ein Fehlersatz auf einem Beispiel.</translation>
    </message>
    <message>
        <source>Upset</source>
        <translation>Upset</translation>
    </message>
    <message>
        <source>One event, such as a particle strike, that changes stored bits without harming the chip.</source>
        <translation>Ein Ereignis, etwa ein Teilchentreffer, das gespeicherte Bits ändert, ohne den Chip zu beschädigen.</translation>
    </message>
    <message>
        <source>Met if even the interval&apos;s upper end is within the budget, not met if even its lower end is beyond it, and else undecided.</source>
        <translation>Erfüllt, wenn selbst die Obergrenze des Intervalls im Budget liegt; nicht erfüllt, wenn selbst seine Untergrenze darüber liegt; sonst unentschieden.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>Norm</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>Normen</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>NUTE</source>
        <translation>NUTE</translation>
    </message>
    <message>
        <source>NUTE, high</source>
        <translation>NUTE, bis</translation>
    </message>
    <message>
        <source>NUTE, low</source>
        <translation>NUTE, von</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Its bits</source>
        <translation>Seine Bits</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Bekannt aus</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Other fault-free images</source>
        <translation>Andere fehlerfreie Bilder</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie im Paper</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Period, in longest delays</source>
        <translation>Periode / längste Laufzeit</translation>
    </message>
    <message>
        <source>PMHF contribution (1/h)</source>
        <translation>PMHF-Beitrag (1/h)</translation>
    </message>
    <message>
        <source>Share used</source>
        <translation>Ausgeschöpft</translation>
    </message>
    <message>
        <source>PMHF target (FIT)</source>
        <translation>PMHF-Ziel (FIT)</translation>
    </message>
    <message>
        <source>Within it</source>
        <translation>Eingehalten</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Precision at the real prevalence</source>
        <translation>Präzision bei realer Prävalenz</translation>
    </message>
    <message>
        <source>Marine Predators</source>
        <translation>Marine Predators</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>Prädiktor</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Prior</translation>
    </message>
    <message>
        <source>SHA-256 of the program</source>
        <translation>SHA-256 des Programms</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Activation range check</source>
        <translation>Bereichstest (Aktivierung)</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>Rangkorrelation</translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation>Ausfallrate</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Recall under several upsets</source>
        <translation>Recall bei mehreren Upsets</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>Redundanz</translation>
    </message>
    <message>
        <source>Refined</source>
        <translation>Verfeinert</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>Neu geladen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Same verdict</source>
        <translation>Gleiches Urteil</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>Gesättigt</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>SDC rate</source>
        <translation>SDC-Rate</translation>
    </message>
    <message>
        <source>SDC ratio (%)</source>
        <translation>SDC-Anteil (%)</translation>
    </message>
    <message>
        <source>Flips chosen</source>
        <translation>Bitflip-Wahl</translation>
    </message>
    <message>
        <source>Samples of the search</source>
        <translation>Suchbeispiele</translation>
    </message>
    <message>
        <source>Selection (s)</source>
        <translation>Auswahl (s)</translation>
    </message>
    <message>
        <source>Errors of several upsets</source>
        <translation>Fehlantw., mehrere Upsets</translation>
    </message>
    <message>
        <source>Silent under several upsets</source>
        <translation>Folgenlos, mehrere Upsets</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>SGD mit Momentum</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Share of failures</source>
        <translation>Anteil der Ausfälle</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Permutiert</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Folgenlos</translation>
    </message>
    <message>
        <source>Silent, biases</source>
        <translation>Folgenlos, Biases</translation>
    </message>
    <message>
        <source>Silent, weights</source>
        <translation>Folgenlos, Gewichte</translation>
    </message>
    <message>
        <source>Single-cell upset</source>
        <translation>Einzelzellen-Upset</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>Sliced to its outputs</source>
        <translation>Slice zu den Ausgaben</translation>
    </message>
    <message>
        <source>Softmax confidence</source>
        <translation>Softmax-Konfidenz</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>SPFM target</source>
        <translation>SPFM-Ziel</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stops safely</source>
        <translation>Sicherer Halt</translation>
    </message>
    <message>
        <source>Stuck at 0</source>
        <translation>Stuck-at-0</translation>
    </message>
    <message>
        <source>Stuck at 1</source>
        <translation>Stuck-at-1</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Delay model</source>
        <translation>Laufzeitmodell</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>Baselines</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Chosen flips</source>
        <translation>Gezielte Bitflips</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Parent set</source>
        <translation>Grundmenge</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>Prädiktoren</translation>
    </message>
    <message>
        <source>Protections</source>
        <translation>Schutzvarianten</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>Schemata</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Voltages</source>
        <translation>Spannungen</translation>
    </message>
    <message>
        <source>TE-Drop</source>
        <translation>TE-Drop</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>True negative rate</source>
        <translation>Richtig-negativ-Rate</translation>
    </message>
    <message>
        <source>Top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>True positive rate (recall)</source>
        <translation>Richtig-positiv-Rate (Recall)</translation>
    </message>
    <message>
        <source>Time saved by transfer</source>
        <translation>Zeitgewinn durch Transfer</translation>
    </message>
    <message>
        <source>Trials a class</source>
        <translation>Versuche je Klasse</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Echt</translation>
    </message>
    <message>
        <source>A tuned autoencoder</source>
        <translation>Autoencoder, abgestimmt</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Undetected</source>
        <translation>Unerkannt</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>Uniform over bits</source>
        <translation>Gleichverteilt (Bits)</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>Ungeschützt</translation>
    </message>
    <message>
        <source>Validation error</source>
        <translation>Validierungsfehler</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ganz</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>Breiten</translation>
    </message>
    <message>
        <source>Within 10 points</source>
        <translation>Auf 10 Punkte genau</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Worst Case</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>The stored trials of fault set %1 do not add up.</source>
        <translation>Die gespeicherten Versuche des Fehlersatzes %1 sind inkonsistent.</translation>
    </message>
    <message>
        <source>Campaign %1 is running.</source>
        <translation>Kampagne %1 läuft.</translation>
    </message>
    <message>
        <source>This database belongs to another program.</source>
        <translation>Diese Datenbank gehört zu einem anderen Programm.</translation>
    </message>
    <message>
        <source>A newer Seula wrote this database (format %1; this one reads %2). Please update.</source>
        <translation>Eine neuere Seula-Version hat diese Datenbank geschrieben (Format %1; diese Version liest %2). Bitte aktualisieren Sie Seula.</translation>
    </message>
    <message>
        <source>%1: There is no such database.</source>
        <translation>%1: Diese Datenbank existiert nicht.</translation>
    </message>
    <message>
        <source>%1: There is no campaign %2.</source>
        <translation>%1: Es gibt keine Kampagne %2.</translation>
    </message>
    <message>
        <source>No sample has run yet.</source>
        <translation>Noch kein Beispiel ist gelaufen.</translation>
    </message>
    <message>
        <source>%1 samples have run. Without labels there is no accuracy.</source>
        <translation>%1 Beispiele sind gelaufen. Ohne Labels gibt es keine Genauigkeit.</translation>
    </message>
    <message>
        <source>Without faults, the network gets %1 of %2 samples right.</source>
        <translation>Ohne Fehler erkennt das Netz %1 von %2 Beispielen richtig.</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Fault-free accuracy by class</source>
        <translation>Fehlerfreie Genauigkeit je Klasse</translation>
    </message>
    <message>
        <source>study.ber is empty. Give one or more bit error rates from 0 to 1.</source>
        <translation>study.ber ist leer. Geben Sie mindestens eine Bitfehlerrate von 0 bis 1 an.</translation>
    </message>
    <message>
        <source>study.ber holds %1, but a bit error rate must be between 0 and 1.</source>
        <translation>study.ber enthält %1, aber eine Bitfehlerrate muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>This sweep has %1 draws over all its rates and layers, and the limit is %2.</source>
        <translation>Dieser Sweep hat über alle Raten und Schichten %1 Ziehungen; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>A shard of a sweep has only pieces of its draws. Merge the shards first.</source>
        <translation>Ein Shard eines Sweeps enthält nur Teile der Ziehungen. Führen Sie zuerst die Shards zusammen.</translation>
    </message>
    <message>
        <source>BER %1, draw %2</source>
        <translation>BER %1, Ziehung %2</translation>
    </message>
    <message>
        <source>Share of values with noise</source>
        <translation>Anteil verrauschter Werte</translation>
    </message>
    <message>
        <source>Bit error rate</source>
        <translation>Bitfehlerrate</translation>
    </message>
    <message>
        <source>Agreement with the fault-free answers</source>
        <translation>Übereinstimmung mit fehlerfreien Antworten</translation>
    </message>
    <message>
        <source>No trial has finished yet.</source>
        <translation>Noch kein Versuch ist abgeschlossen.</translation>
    </message>
    <message>
        <source>%1 stays within %2 of its fault-free %3 up to %4, where it is %5 (%6 interval: %7).</source>
        <translation>Die %1 sinkt bis zu %4 um höchstens %2 unter den fehlerfreien Wert von %3 und beträgt dort %5 (%6-Intervall: %7).</translation>
    </message>
    <message>
        <source>%1 falls more than %2 below its fault-free %3 even at %4, to %5 (%6 interval: %7).</source>
        <translation>Die %1 sinkt schon bei %4 um mehr als %2 unter den fehlerfreien Wert von %3, auf %5 (%6-Intervall: %7).</translation>
    </message>
    <message>
        <source>a rate of %1</source>
        <translation>einer Rate von %1</translation>
    </message>
    <message>
        <source>a BER of %1</source>
        <translation>einer BER von %1</translation>
    </message>
    <message>
        <source>Provisional: %1</source>
        <translation>Vorläufig: %1</translation>
    </message>
    <message>
        <source>The rate 0 is not drawn.</source>
        <translation>Die Rate 0 ist nicht dargestellt.</translation>
    </message>
    <message>
        <source>Single draws</source>
        <translation>Einzelziehungen</translation>
    </message>
    <message>
        <source>Fault-free less %1</source>
        <translation>Fehlerfrei − %1</translation>
    </message>
    <message>
        <source>Mean, %1 interval</source>
        <translation>Mittel, %1-Intervall</translation>
    </message>
    <message>
        <source>Real BER after %1 h</source>
        <translation>Reale BER nach %1 h</translation>
    </message>
    <message>
        <source>%1 under faults</source>
        <translation>%1 unter Fehlern</translation>
    </message>
    <message>
        <source>Failures and non-finite outputs</source>
        <translation>Ausfälle und nicht endliche Ausgaben</translation>
    </message>
    <message>
        <source>Share of inferences</source>
        <translation>Anteil der Inferenzen</translation>
    </message>
    <message>
        <source>Failure rate with faults in one layer at a time</source>
        <translation>Ausfallrate bei Fehlern in jeweils einer Schicht</translation>
    </message>
    <message>
        <source>Unchanged answers flagged</source>
        <translation>Alarme bei gleicher Antwort</translation>
    </message>
    <message>
        <source>Changed answers flagged</source>
        <translation>Alarme bei Fehlantwort</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>ROC of the %1 (BER: area)</source>
        <translation>ROC: %1 (BER: Fläche)</translation>
    </message>
    <message>
        <source>Supervisor&apos;s decisions</source>
        <translation>Supervisor-Entscheidungen</translation>
    </message>
    <message>
        <source>Network, reloaded on an alarm</source>
        <translation>Netz, bei Alarm neu geladen</translation>
    </message>
    <message>
        <source>Alarms on unchanged answers</source>
        <translation>Alarme bei gleicher Antwort</translation>
    </message>
    <message>
        <source>Undetected errors</source>
        <translation>Unerkannte Fehlantworten</translation>
    </message>
    <message>
        <source>Accuracy of network and supervisor</source>
        <translation>Genauigkeit von Netz und Supervisor</translation>
    </message>
    <message>
        <source>What the supervisor catches and misses</source>
        <translation>Was der Supervisor erkennt und übersieht</translation>
    </message>
    <message>
        <source>Errors that the supervisor misses peak at %1 of inferences (%2), at the rate %3.</source>
        <translation>Vom Supervisor übersehene Fehlantworten erreichen ihr Maximum mit %1 der Inferenzen (%2) bei der Rate %3.</translation>
    </message>
    <message>
        <source>Class relations, from feature centroids</source>
        <translation>Klassenbeziehungen aus Merkmalszentroiden</translation>
    </message>
    <message>
        <source>Class relations, from mean logits</source>
        <translation>Klassenbeziehungen aus mittleren Logits</translation>
    </message>
    <message>
        <source>Without faults, the answer is &quot;%1&quot;.</source>
        <translation>Ohne Fehler lautet die Antwort „%1“.</translation>
    </message>
    <message>
        <source>1 faulty word</source>
        <translation>1 fehlerhaften Wort</translation>
    </message>
    <message>
        <source>%1 faulty words</source>
        <translation>%1 fehlerhaften Wörtern</translation>
    </message>
    <message>
        <source>Masked: with %1, the logits are the same, and the answer stays &quot;%2&quot;.</source>
        <translation>Maskiert: Bei %1 sind die Logits gleich, und die Antwort bleibt „%2“.</translation>
    </message>
    <message>
        <source>Benign: with %1, the logits move, and the answer stays &quot;%2&quot;.</source>
        <translation>Harmlos: Bei %1 verschieben sich die Logits, und die Antwort bleibt „%2“.</translation>
    </message>
    <message>
        <source>Non-finite: with %1, there is no answer. It was &quot;%2&quot;.</source>
        <translation>Nicht endlich: Bei %1 gibt es keine Antwort. Sie lautete „%2“.</translation>
    </message>
    <message>
        <source>Critical: with %1, the answer changes from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>Kritisch: Bei %1 wechselt die Antwort von „%2“ zu „%3“.</translation>
    </message>
    <message>
        <source>no samples</source>
        <translation>keine Beispiele</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>noch nicht gemessen</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;: %3</source>
        <translation>%1 „%2“: %3</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; (n = %3)</source>
        <translation>%1 „%2“ (n = %3)</translation>
    </message>
    <message>
        <source>Class (%1 of %2)</source>
        <translation>Klasse (%1 von %2)</translation>
    </message>
    <message>
        <source>Logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>Bands are one standard deviation about the mean of a class.</source>
        <translation>Die Bänder zeigen eine Standardabweichung um das Mittel einer Klasse.</translation>
    </message>
    <message>
        <source>Fault-free answer</source>
        <translation>Fehlerfreie Antwort</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Erkannte Klasse</translation>
    </message>
    <message>
        <source>Fault-free</source>
        <translation>Fehlerfrei</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Mit Fehler</translation>
    </message>
    <message>
        <source>Logits, over their classes&apos; mean ± standard deviation</source>
        <translation>Logits vor Klassenmittel ± Standardabweichung</translation>
    </message>
    <message>
        <source>Triangles lie beyond the axis, as far as %1.</source>
        <translation>Dreiecke liegen jenseits der Achse, bis %1.</translation>
    </message>
    <message>
        <source>Faulty logits that are NaN or infinite, and not drawn: %1 of %2.</source>
        <translation>Fehlerhafte Logits, die NaN oder unendlich und nicht dargestellt sind: %1 von %2.</translation>
    </message>
    <message>
        <source>Sample %1
True class: %2</source>
        <translation>Beispiel %1
Wahre Klasse: %2</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Beispiel %1</translation>
    </message>
    <message>
        <source>Moved by more than (in root mean squares of the layer&apos;s fault-free output)</source>
        <translation>Verschoben um mehr als (in Effektivwerten der fehlerfreien Schichtausgabe)</translation>
    </message>
    <message>
        <source>NaN, Inf</source>
        <translation>NaN, Inf</translation>
    </message>
    <message>
        <source>Share of values</source>
        <translation>Anteil der Werte</translation>
    </message>
    <message>
        <source>How far the error has spread</source>
        <translation>Ausbreitung der Abweichung</translation>
    </message>
    <message>
        <source>Other class</source>
        <translation>Andere Klasse</translation>
    </message>
    <message>
        <source>Cosine similarity</source>
        <translation>Kosinus-Ähnlichkeit</translation>
    </message>
    <message>
        <source>No verdict: %1</source>
        <translation>Kein Urteil: %1</translation>
    </message>
    <message>
        <source>There is no sample %1: the data have the samples 0 to %2.</source>
        <translation>Es gibt kein Beispiel %1: Die Daten enthalten die Beispiele 0 bis %2.</translation>
    </message>
    <message>
        <source>Supervisor: alarm, since a logit is not finite.</source>
        <translation>Supervisor: Alarm, da ein Logit nicht endlich ist.</translation>
    </message>
    <message>
        <source>alarm, and the error is caught</source>
        <translation>Alarm, die Fehlantwort wird erkannt</translation>
    </message>
    <message>
        <source>alarm, though the answer is the same</source>
        <translation>Alarm, obwohl die Antwort gleich bleibt</translation>
    </message>
    <message>
        <source>no alarm, and the error is missed</source>
        <translation>kein Alarm, die Fehlantwort wird übersehen</translation>
    </message>
    <message>
        <source>no alarm</source>
        <translation>kein Alarm</translation>
    </message>
    <message>
        <source>Supervisor: %1 (score %2, threshold %3).</source>
        <translation>Supervisor: %1 (Score %2, Schwelle %3).</translation>
    </message>
    <message>
        <source>None of %1 random flips fails on this sample, so fewer than %2 do (95% interval). Try another sample.</source>
        <translation>Keiner von %1 zufälligen Bitflips führt bei diesem Beispiel zum Ausfall, der Anteil liegt also unter %2 (95&#xa0;%-Intervall). Wählen Sie ein anderes Beispiel.</translation>
    </message>
    <message>
        <source>About 1 in %1 random flips fails on this sample: %2 of %3 tried (95% interval: %4).</source>
        <translation>Etwa 1 von %1 zufälligen Bitflips führt bei diesem Beispiel zum Ausfall: %2 von %3 getesteten (95&#xa0;%-Intervall: %4).</translation>
    </message>
    <message>
        <source>Campaign %1 has no such trial.</source>
        <translation>Kampagne %1 hat keinen solchen Versuch.</translation>
    </message>
    <message>
        <source>Campaign %1 has no model to inspect.</source>
        <translation>Kampagne %1 hat kein Modell, das sich untersuchen ließe.</translation>
    </message>
    <message>
        <source>study.budgets may hold %1 numbers at most.</source>
        <translation>study.budgets darf höchstens %1 Zahlen enthalten.</translation>
    </message>
    <message>
        <source>The program&apos;s output varies from build to build. It may print an address, or read memory that it has not set.</source>
        <translation>Die Ausgabe des Programms ist von Build zu Build verschieden. Möglicherweise gibt es eine Adresse aus oder liest nicht initialisierten Speicher.</translation>
    </message>
    <message>
        <source>The hardened program has another output than the original. It may read memory that it has not set.</source>
        <translation>Das gehärtete Programm hat eine andere Ausgabe als das Original. Möglicherweise liest es nicht initialisierten Speicher.</translation>
    </message>
    <message>
        <source>Genetic, by blocks</source>
        <translation>Genetisch, blockweise</translation>
    </message>
    <message>
        <source>By measured proneness</source>
        <translation>Gemessene Anfälligkeit</translation>
    </message>
    <message>
        <source>Forest, shared checks</source>
        <translation>Forest, gemeins. Prüfung</translation>
    </message>
    <message>
        <source>Refined, shared checks</source>
        <translation>Verfeinert, gemeins. Prüfung</translation>
    </message>
    <message>
        <source>Silent corruptions that protection removes</source>
        <translation>Durch Schutz beseitigte stille Verfälschungen</translation>
    </message>
    <message>
        <source>What faults do to the original program</source>
        <translation>Wirkung der Fehler auf das Originalprogramm</translation>
    </message>
    <message>
        <source>The forest was trained on this program, so its predictions look better than they would on a new one.</source>
        <translation>Der Forest wurde auf diesem Programm trainiert, daher wirken seine Vorhersagen besser als bei einem neuen.</translation>
    </message>
    <message>
        <source>More dynamic instructions</source>
        <translation>Mehr dynamische Instruktionen</translation>
    </message>
    <message>
        <source>SDC coverage</source>
        <translation>SDC-Abdeckung</translation>
    </message>
    <message>
        <source>It comes from faults in the hardened programs, and none has been tried.</source>
        <translation>Sie ergibt sich aus Fehlern in den gehärteten Programmen, und es wurde keiner injiziert.</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>Stille Verfälschung</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Absturz</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Hänger</translation>
    </message>
    <message>
        <source>Share of the faults</source>
        <translation>Anteil der Fehler</translation>
    </message>
    <message>
        <source>The forest has rated the program&apos;s instructions, which run %1 times in all.</source>
        <translation>Der Forest hat die Instruktionen des Programms bewertet, die insgesamt %1-mal ausgeführt werden.</translation>
    </message>
    <message>
        <source>The forest expects that %1 more instructions remove %2 of the silent corruptions. No fault has tested that.</source>
        <translation>Laut Forest beseitigen %1 mehr Instruktionen %2 der stillen Verfälschungen. Das wurde mit keinem Fehler geprüft.</translation>
    </message>
    <message>
        <source>%1 of faults corrupt the output silently (%2).</source>
        <translation>%1 der Fehler führen zu einer stillen Verfälschung der Ausgabe (%2).</translation>
    </message>
    <message>
        <source>For %1 more instructions, the plan &quot;%2&quot; removes %3 of these (%4).</source>
        <translation>Mit %1 mehr Instruktionen beseitigt der Plan „%2“ %3 davon (%4).</translation>
    </message>
    <message>
        <source>Measured SDC probability</source>
        <translation>Gemessene SDC-Wahrsch.</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Share of the error that the trees remove</source>
        <translation>Anteil an der Fehlerreduktion der Bäume</translation>
    </message>
    <message>
        <source>The features that the forest leans on most</source>
        <translation>Die wichtigsten Merkmale des Forests</translation>
    </message>
    <message>
        <source>The forest&apos;s prediction against injections</source>
        <translation>Forest-Vorhersage gegenüber Injektionen</translation>
    </message>
    <message>
        <source>This campaign has protected nothing. It needs study.methods and study.budgets.</source>
        <translation>Diese Kampagne hat nichts geschützt. Sie benötigt study.methods und study.budgets.</translation>
    </message>
    <message>
        <source>There is no plan &quot;%1&quot;.%2</source>
        <translation>Es gibt keinen Plan „%1“.%2</translation>
    </message>
    <message>
        <source>Campaign %1 is not of the kind instructions.</source>
        <translation>Kampagne %1 ist nicht von der Art instructions.</translation>
    </message>
    <message>
        <source>Campaign %1 has measured no instruction; see study.site_trials.</source>
        <translation>Kampagne %1 hat keine Instruktion gemessen; siehe study.site_trials.</translation>
    </message>
    <message>
        <source>A forest needs %1 measured instructions at least, and these campaigns have %2.</source>
        <translation>Ein Forest benötigt mindestens %1 gemessene Instruktionen, diese Kampagnen haben %2.</translation>
    </message>
    <message>
        <source>%1: The program&apos;s input files must fit into half of study.memory.</source>
        <translation>%1: Die Eingabedateien des Programms müssen in die Hälfte von study.memory passen.</translation>
    </message>
    <message>
        <source>Two of the program&apos;s input files are named &quot;%1&quot;.</source>
        <translation>Zwei Eingabedateien des Programms heißen „%1“.</translation>
    </message>
    <message>
        <source>A program can have %1 input files at most.</source>
        <translation>Ein Programm kann höchstens %1 Eingabedateien haben.</translation>
    </message>
    <message>
        <source>study.sources needs one file at least.</source>
        <translation>study.sources benötigt mindestens eine Datei.</translation>
    </message>
    <message>
        <source>%1: A source may have %2 MiB at most.</source>
        <translation>%1: Eine Quelldatei darf höchstens %2 MiB groß sein.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to %3, not &quot;%4&quot;.</source>
        <translation>Zeile %1: %2 muss eine ganze Zahl von 0 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a number from 0 to %3, not &quot;%4&quot;.</source>
        <translation>Zeile %1: %2 muss eine Zahl von 0 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>A delay table needs the column delay, and one or more of activation_bits (0 to 8), weight_bits (0 to 8) and carry_bits (0 to 24). Its first row has: %1.</source>
        <translation>Eine Laufzeittabelle benötigt die Spalte delay und mindestens eine der Spalten activation_bits (0 bis 8), weight_bits (0 bis 8) und carry_bits (0 bis 24). Ihre erste Zeile enthält: %1.</translation>
    </message>
    <message>
        <source>Line %1 gives a second delay for %2.</source>
        <translation>Zeile %1 nennt eine zweite Laufzeit für %2.</translation>
    </message>
    <message>
        <source>It has no delay for %1. It needs one for every width from 0 to 8, and every chain from 0 to 24.</source>
        <translation>Es fehlt die Laufzeit für %1. Nötig ist eine für jede Breite von 0 bis 8 und jede Kette von 0 bis 24.</translation>
    </message>
    <message>
        <source>All its delays are 0. One at least must be above 0.</source>
        <translation>Alle Laufzeiten sind 0. Mindestens eine muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>A near-threshold campaign needs the key &quot;model.path&quot;, or study.network = &quot;tuned&quot;.</source>
        <translation>Eine Kampagne der Art near-threshold benötigt den Schlüssel „model.path“ oder study.network = &quot;tuned&quot;.</translation>
    </message>
    <message>
        <source>%1: The network has no convolution or linear layer that the array could run.</source>
        <translation>%1: Das Netz hat keine Faltung und keine lineare Schicht, die das Array ausführen könnte.</translation>
    </message>
    <message>
        <source>There is no network &quot;%1&quot;.%2</source>
        <translation>Es gibt kein Netz „%1“.%2</translation>
    </message>
    <message>
        <source>This campaign has trained no such network. One with study.network = &quot;tuned&quot; does, after its search.</source>
        <translation>Diese Kampagne hat kein solches Netz trainiert. Eine mit study.network = &quot;tuned&quot; tut das nach ihrer Suche.</translation>
    </message>
    <message>
        <source>No operating point has been tried yet.</source>
        <translation>Noch kein Arbeitspunkt wurde getestet.</translation>
    </message>
    <message>
        <source>No operating point keeps %1 accuracy on every chip. The best is %2 at %3, with %4.</source>
        <translation>Kein Arbeitspunkt hält auf jedem Chip %1 Genauigkeit. Am besten ist „%2“ bei %3, mit %4.</translation>
    </message>
    <message>
        <source>%1 over %2 chips</source>
        <translation>%1 über %2 Chips</translation>
    </message>
    <message>
        <source>one chip</source>
        <translation>ein Chip</translation>
    </message>
    <message>
        <source>%1 at %2 takes the least energy that keeps %3 accuracy: %4 nJ an inference, for %5 (%6).</source>
        <translation>„%1“ bei %2 hält %3 Genauigkeit mit der geringsten Energie: %4 nJ je Inferenz, bei %5 (%6).</translation>
    </message>
    <message>
        <source>These figures come from a model with stated parameters (see the assumptions), not from silicon.</source>
        <translation>Diese Zahlen stammen aus einem Modell mit angegebenen Parametern (siehe Annahmen), nicht von realen Chips.</translation>
    </message>
    <message>
        <source>Without labels, the error-free answers count as right.</source>
        <translation>Ohne Labels gelten die fehlerfreien Antworten als richtig.</translation>
    </message>
    <message>
        <source>They rest on only %1 samples.</source>
        <translation>Die Zahlen beruhen auf nur %1 Beispielen.</translation>
    </message>
    <message>
        <source>Weights that do not run on the array, and so have no errors and no energy: %1, such as %2.</source>
        <translation>Gewichte, die nicht auf dem Array laufen und daher ohne Timingfehler und Energie bleiben: %1, z.&#xa0;B. %2.</translation>
    </message>
    <message>
        <source>From a model with stated parameters, not from silicon.</source>
        <translation>Aus einem Modell mit angegebenen Parametern, nicht von realen Chips.</translation>
    </message>
    <message>
        <source>study.frequencies needs one frequency at least.</source>
        <translation>study.frequencies benötigt mindestens eine Frequenz.</translation>
    </message>
    <message>
        <source>study.mitigations needs one at least of: %1.</source>
        <translation>study.mitigations benötigt mindestens einen dieser Werte: %1.</translation>
    </message>
    <message>
        <source>No mitigation</source>
        <translation>Ohne Maßnahme</translation>
    </message>
    <message>
        <source>%1 V and %2x</source>
        <translation>%1 V und %2x</translation>
    </message>
    <message>
        <source>Supply voltage (V)</source>
        <translation>Versorgung (V)</translation>
    </message>
    <message>
        <source>Clock (times the error-free one)</source>
        <translation>Takt (relativ zum fehlerfreien)</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Gefordert</translation>
    </message>
    <message>
        <source>A triangle at the bottom: none was seen.</source>
        <translation>Dreieck am unteren Rand: keiner beobachtet.</translation>
    </message>
    <message>
        <source>Energy an inference (nJ)</source>
        <translation>Energie je Inferenz (nJ)</translation>
    </message>
    <message>
        <source>TE-Drop and MRFF take the same energy, so one curve hides the other.</source>
        <translation>TE-Drop und MRFF benötigen dieselbe Energie, daher verdeckt eine Kurve die andere.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Least energy that keeps the accuracy</source>
        <translation>Energieminimum bei Sollgenauigkeit</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Late results</source>
        <translation>Verspätungen</translation>
    </message>
    <message>
        <source>Where results are late</source>
        <translation>Wo Ergebnisse zu spät sind</translation>
    </message>
    <message>
        <source>Where results are late: the first chip at %1 (%2)</source>
        <translation>Wo Ergebnisse zu spät sind: erster Chip bei %1 (%2)</translation>
    </message>
    <message>
        <source>Accuracy over the error-free one, at %1 V</source>
        <translation>Genauigkeit relativ zur fehlerfreien, bei %1 V</translation>
    </message>
    <message>
        <source>Undetected errors for each operation</source>
        <translation>Unerkannte Timingfehler je Operation</translation>
    </message>
    <message>
        <source>Accuracy against energy</source>
        <translation>Genauigkeit über Energie</translation>
    </message>
    <message>
        <source>Accuracy over the error-free one, at %1x</source>
        <translation>Genauigkeit relativ zur fehlerfreien, bei %1x</translation>
    </message>
    <message>
        <source>Energy at %1 V</source>
        <translation>Energie bei %1 V</translation>
    </message>
    <message>
        <source>%1: Tuning needs %2 samples at least, beside the held-out ones.</source>
        <translation>%1: Das Abstimmen benötigt neben den zurückgehaltenen mindestens %2 Beispiele.</translation>
    </message>
    <message>
        <source>Default design</source>
        <translation>Standardentwurf</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>Zufallssuche</translation>
    </message>
    <message>
        <source>Designs tried</source>
        <translation>Getestete Entwürfe</translation>
    </message>
    <message>
        <source>Best score so far</source>
        <translation>Bisher bester Score</translation>
    </message>
    <message>
        <source>Validation error plus weighted energy, at %1 (%2)</source>
        <translation>Validierungsfehler plus gewichtete Energie, bei %1 (%2)</translation>
    </message>
    <message>
        <source>hidden layers of %1 (%2)</source>
        <translation>verborgene Schichten der Breite %1 (%2)</translation>
    </message>
    <message>
        <source>The network has %1.</source>
        <translation>Das Netz hat %1.</translation>
    </message>
    <message>
        <source>The best of %1 designs so far has %2, and gets %3 of %4 validation samples wrong under timing errors.</source>
        <translation>Der beste von bisher %1 Entwürfen hat %2 und erkennt unter Timingfehlern %3 von %4 Validierungsbeispielen falsch.</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>Episode</translation>
    </message>
    <message>
        <source>Other layers</source>
        <translation>Andere Schichten</translation>
    </message>
    <message>
        <source>With the agent&apos;s mask</source>
        <translation>Mit Maske des Agenten</translation>
    </message>
    <message>
        <source>Without transfer</source>
        <translation>Ohne Transfer</translation>
    </message>
    <message>
        <source>With transfer</source>
        <translation>Mit Transfer</translation>
    </message>
    <message>
        <source>Faults in one layer at a time, on the search&apos;s images</source>
        <translation>Fehler in jeweils einer Schicht, auf den Bildern der Suche</translation>
    </message>
    <message>
        <source>Accuracy at its end</source>
        <translation>Genauigkeit am Ende</translation>
    </message>
    <message>
        <source>The band reaches from the required accuracy to the fault-free one.</source>
        <translation>Das Band reicht von der geforderten bis zur fehlerfreien Genauigkeit.</translation>
    </message>
    <message>
        <source>Required, up to fault-free</source>
        <translation>Gefordert bis fehlerfrei</translation>
    </message>
    <message>
        <source>The agent&apos;s accuracy by episode</source>
        <translation>Genauigkeit des Agenten je Episode</translation>
    </message>
    <message>
        <source>Its reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Sum of rewards</source>
        <translation>Belohnungssumme</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>Trainingszeit</translation>
    </message>
    <message>
        <source>Seconds on one core</source>
        <translation>Sekunden auf 1 Kern</translation>
    </message>
    <message>
        <source>The requirement of %1 accuracy with a deviation of at most %2 is not met in %3 of %4 layers.</source>
        <translation>Die Anforderung von %1 Genauigkeit bei einer Streuung von höchstens %2 wird in %3 von %4 Schichten nicht erfüllt.</translation>
    </message>
    <message>
        <source>In %1 of them every mask was tried, and none meets it.</source>
        <translation>In %1 davon wurde jede Maske getestet, und keine erfüllt sie.</translation>
    </message>
    <message>
        <source>The best that was reached in the worst, %1, is %2 with the mask %3.</source>
        <translation>In der schlechtesten, %1, wurden höchstens %2 erreicht, mit der Maske %3.</translation>
    </message>
    <message>
        <source>On the held-out images and draws, the agent&apos;s mask misses the required accuracy in: %1.</source>
        <translation>Auf den zurückgehaltenen Bildern und Ziehungen verfehlt die Maske des Agenten die geforderte Genauigkeit in: %1.</translation>
    </message>
    <message>
        <source>Campaign %1 has no masks of the scheme &quot;%2&quot;.%3</source>
        <translation>Kampagne %1 hat keine Masken des Schemas „%2“.%3</translation>
    </message>
    <message>
        <source>Measuring how each layer takes faults.</source>
        <translation>Es wird gemessen, wie jede Schicht Fehler verträgt.</translation>
    </message>
    <message>
        <source>The agent has chosen the masks of %1 of %2 layers.</source>
        <translation>Der Agent hat die Masken für %1 von %2 Schichten gewählt.</translation>
    </message>
    <message>
        <source>Trying the schemes on images and faults that the search never saw.</source>
        <translation>Die Schemata werden mit Bildern und Fehlern getestet, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
        <source>ideal protection</source>
        <translation>idealer Schutz</translation>
    </message>
    <message>
        <source>%1, %2 more memory</source>
        <translation>%1, %2 mehr Speicher</translation>
    </message>
    <message>
        <source>%1 at a BER of %2, with %3 protected bits a weight (%4): %5 accuracy (%6 interval: %7), against %8 for the top bits at %9</source>
        <translation>%1 bei einer BER von %2, mit %3 geschützten Bits je Gewicht (%4): %5 Genauigkeit (%6-Intervall: %7), gegenüber %8 für die oberen Bits bei %9</translation>
    </message>
    <message>
        <source>%1 bits, and %2 without faults.</source>
        <translation>%1 Bits und %2 ohne Fehler.</translation>
    </message>
    <message>
        <source>Masks have ideal protection: their bits never flip.</source>
        <translation>Masken haben idealen Schutz: Ihre Bits kippen nie.</translation>
    </message>
    <message>
        <source>Extra memory</source>
        <translation>Zusatzspeicher</translation>
    </message>
    <message>
        <source>Each counts as one extra bit.</source>
        <translation>Jedes zählt als ein Zusatzbit.</translation>
    </message>
    <message>
        <source>Accuracy under faults</source>
        <translation>Genauigkeit unter Fehlern</translation>
    </message>
    <message>
        <source>Accuracy for the memory, at a BER of %1</source>
        <translation>Genauigkeit über Speicher, bei BER %1</translation>
    </message>
    <message>
        <source>Real codes on whole words</source>
        <translation>Reale Codes auf ganzen Wörtern</translation>
    </message>
    <message>
        <source>study.ber needs a bit error rate above 0.</source>
        <translation>study.ber benötigt eine Bitfehlerrate über 0.</translation>
    </message>
    <message>
        <source>study.bits_per_weight and study.redundancy both set the budget. Leave one of them out.</source>
        <translation>study.bits_per_weight und study.redundancy legen beide das Budget fest. Lassen Sie eines davon weg.</translation>
    </message>
    <message>
        <source>Without a search, study.masks has to give the masks to evaluate.</source>
        <translation>Ohne Suche muss study.masks die auszuwertenden Masken angeben.</translation>
    </message>
    <message>
        <source>A search needs two samples at least: one to search on, and one to test on.</source>
        <translation>Eine Suche benötigt mindestens zwei Beispiele: eines zum Suchen und eines zum Testen.</translation>
    </message>
    <message>
        <source>The fault list has no header with the columns Layer, TensorIndex and Bit (or layer, index and bit).</source>
        <translation>Die Fehlerliste hat keine Kopfzeile mit den Spalten Layer, TensorIndex und Bit (oder layer, index und bit).</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is not a whole number from 0 to %3.</source>
        <translation>%1 „%2“ ist keine ganze Zahl von 0 bis %3.</translation>
    </message>
    <message>
        <source>index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>The index &quot;%1&quot; does not fit the shape %2.</source>
        <translation>Der Index „%1“ passt nicht zur Form %2.</translation>
    </message>
    <message>
        <source>index %1: its position</source>
        <translation>Index %1: Position</translation>
    </message>
    <message>
        <source>There are more cells than the header has. An index with commas needs quotes around it.</source>
        <translation>Es gibt mehr Zellen als in der Kopfzeile. Ein Index mit Kommas muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>The mask &quot;%1&quot; is not a hexadecimal number from 0x0 to 0x%2.</source>
        <translation>Die Maske „%1“ ist keine Hexadezimalzahl von 0x0 bis 0x%2.</translation>
    </message>
    <message>
        <source>The model has no layer &quot;%1&quot;.%2</source>
        <translation>Das Modell hat keine Schicht „%1“.%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the kinds of parameter in faults.targets.</source>
        <translation>„%1“ gehört nicht zu den Parameterarten in faults.targets.</translation>
    </message>
    <message>
        <source>The fault list has no rows below its header.</source>
        <translation>Die Fehlerliste hat keine Zeilen unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>Either all rows name a sample or none does, and those of a fault set name the same.</source>
        <translation>Entweder nennen alle Zeilen ein Beispiel oder keine, und die Zeilen eines Fehlersatzes nennen dasselbe.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).</source>
        <translation>%1 gelistete Fehler führen in %2 von %3 Versuchen zum Ausfall (%4-Intervall über die Fehler: %5).</translation>
    </message>
    <message>
        <source>So far, %1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).</source>
        <translation>Bisher führen %1 gelistete Fehler in %2 von %3 Versuchen zum Ausfall (%4-Intervall über die Fehler: %5).</translation>
    </message>
    <message>
        <source>Sampling by cells needs a trial for each of the %1 cells, but study.trials is %2.</source>
        <translation>Eine Stichprobe nach Zellen benötigt einen Versuch für jede der %1 Zellen, aber study.trials ist %2.</translation>
    </message>
    <message>
        <source>No %4 caused a failure in %1 trials: the failure rate is below %2 (%3 interval).</source>
        <translation>Kein %4 hat in %1 Versuchen einen Ausfall verursacht: Die Ausfallrate liegt unter %2 (%3-Intervall).</translation>
    </message>
    <message>
        <source>A random %5 fails %1 of inferences (%2 interval: %3, from %4 trials).</source>
        <translation>Ein zufälliger %5 führt bei %1 der Inferenzen zum Ausfall (%2-Intervall: %3, aus %4 Versuchen).</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>Bitflip</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Sampling by cells takes no account of error rates. Use uniform sampling with memory.spread.</source>
        <translation>Eine Stichprobe nach Zellen berücksichtigt keine Fehlerraten. Verwenden Sie mit memory.spread eine gleichverteilte Stichprobe (&quot;uniform&quot;).</translation>
    </message>
    <message>
        <source>Without any fault, the network gets only %1 of %2 random samples right, which is near chance (%3). Results will say little. Likely causes: a wrong preset, mean or std; a wrong image size; labels in another order than the outputs; an untrained network; or too coarse a number format.</source>
        <translation>Schon ohne Fehler erkennt das Netz nur %1 von %2 zufälligen Beispielen richtig, was nahe am Zufallsniveau liegt (%3). Die Ergebnisse werden wenig aussagen. Wahrscheinliche Ursachen: falsche Vorgabe, falscher Mittelwert oder falsche Standardabweichung; falsche Bildgröße; Labels in anderer Reihenfolge als die Ausgaben; ein untrainiertes Netz; oder ein zu grobes Zahlenformat.</translation>
    </message>
    <message>
        <source>model.input must hold whole numbers, such as [3, 224, 224].</source>
        <translation>model.input muss ganze Zahlen enthalten, z.&#xa0;B. [3, 224, 224].</translation>
    </message>
    <message>
        <source>data.classes has %1 names, but there are %2 classes.</source>
        <translation>data.classes hat %1 Namen, aber es gibt %2 Klassen.</translation>
    </message>
    <message>
        <source>top-2 margin</source>
        <translation>Top-2-Abstand</translation>
    </message>
    <message>
        <source>Below chance, changed answers look surer.</source>
        <translation>Unter Zufallsniveau wirken Fehlantworten sicherer.</translation>
    </message>
    <message>
        <source>supervisor</source>
        <translation>Supervisor</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; in faults.layers matches nothing among the targets.%2</source>
        <translation>Der Filter „%1“ in faults.layers passt auf keines der Ziele.%2</translation>
    </message>
    <message>
        <source>faults.layers is empty, and so matches nothing. Leave it out for all layers.</source>
        <translation>faults.layers ist leer und passt daher auf nichts. Lassen Sie es weg, um alle Schichten zu wählen.</translation>
    </message>
    <message>
        <source>memory.interleave is %1, which does not divide the %2 words of an entry.</source>
        <translation>memory.interleave ist %1 und damit kein Teiler der %2 Wörter eines Eintrags.</translation>
    </message>
    <message>
        <source>faults.width is %1, but a memory word has %2 bits.</source>
        <translation>faults.width ist %1, aber ein Speicherwort hat %2 Bits.</translation>
    </message>
    <message>
        <source>Gaussian noise changes whole values, so faults.bits does not apply. Leave it out.</source>
        <translation>Gaußsches Rauschen ändert ganze Werte, daher ist faults.bits nicht anwendbar. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The bit %1 in %3 matches nothing: the targets have the bits 0 to %2.</source>
        <translation>Das Bit %1 in %3 passt auf nichts: Die Ziele haben die Bits 0 bis %2.</translation>
    </message>
    <message>
        <source>%1 is empty, and so matches nothing. Leave it out for all bits.</source>
        <translation>%1 ist leer und passt daher auf nichts. Lassen Sie es weg, um alle Bits zu wählen.</translation>
    </message>
    <message>
        <source>The model has nothing of the kinds that faults.targets names.</source>
        <translation>Das Modell enthält nichts von den Arten, die faults.targets nennt.</translation>
    </message>
    <message>
        <source>memory.word_bits is %1, too few for the %2 bits of a value in %3.</source>
        <translation>memory.word_bits ist %1, zu wenig für die %2 Bits eines Werts in %3.</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>Die Datei ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>It has no object &quot;masks&quot;, with a mask for each layer&apos;s name.</source>
        <translation>Es fehlt das Objekt &quot;masks&quot; mit einer Maske je Schichtname.</translation>
    </message>
    <message>
        <source>Its masks are for %1, and the parameters are %2. Set faults.format.</source>
        <translation>Die Masken gelten für %1, die Parameter liegen aber in %2 vor. Setzen Sie faults.format.</translation>
    </message>
    <message>
        <source>The mask of %1 is &quot;%2&quot;. Write it as 0xC0, 0b11000000 or 192.</source>
        <translation>Die Maske von %1 ist „%2“. Schreiben Sie sie als 0xC0, 0b11000000 oder 192.</translation>
    </message>
    <message>
        <source>The mask %1 of %2 has more than its %3 bits.</source>
        <translation>Die Maske %1 von %2 hat mehr als die vorhandenen %3 Bits.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no name with a mask, such as conv1.weight = 0xC0.</source>
        <translation>„%1“ ist kein Name mit einer Maske wie conv1.weight = 0xC0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the parameters that faults hit.%2</source>
        <translation>„%1“ gehört nicht zu den Parametern, die von Fehlern getroffen werden.%2</translation>
    </message>
    <message>
        <source>%1 has two masks.</source>
        <translation>%1 hat zwei Masken.</translation>
    </message>
    <message>
        <source>A code guards bits, and Gaussian noise changes whole values. Choose another fault model.</source>
        <translation>Ein Code schützt Bits, Gaußsches Rauschen ändert aber ganze Werte. Wählen Sie ein anderes Fehlermodell.</translation>
    </message>
    <message>
        <source>Bits are chosen for protection, but no code. Set protection.code, or leave them out.</source>
        <translation>Es sind Bits für den Schutz gewählt, aber kein Code. Setzen Sie protection.code oder lassen Sie die Bits weg.</translation>
    </message>
    <message>
        <source>protection.bits and protection.masks both choose bits. Leave one of them out.</source>
        <translation>protection.bits und protection.masks wählen beide Bits aus. Lassen Sie eines davon weg.</translation>
    </message>
    <message>
        <source>A code guards parameters, and faults.targets names none.</source>
        <translation>Ein Code schützt Parameter, aber faults.targets nennt keine.</translation>
    </message>
    <message>
        <source>The protection is ideal: its bits never flip, and it has no check bits that could.</source>
        <translation>Der Schutz ist ideal: Seine Bits kippen nie, und er hat keine Prüfbits, die kippen könnten.</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 Wörter</translation>
    </message>
    <message>
        <source>%1 %2, bit %3</source>
        <translation>%1 %2, Bit %3</translation>
    </message>
    <message>
        <source>%1 %2, %3 bits</source>
        <translation>%1 %2, %3 Bits</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Whole value</source>
        <translation>Ganzer Wert</translation>
    </message>
    <message>
        <source>Bit (0 is the least significant)</source>
        <translation>Bit (0 ist das niederwertigste)</translation>
    </message>
    <message>
        <source>Failure rate by layer and bit</source>
        <translation>Ausfallrate je Schicht und Bit</translation>
    </message>
    <message>
        <source>Failure rate by layer and class</source>
        <translation>Ausfallrate je Schicht und Klasse</translation>
    </message>
    <message>
        <source>Failure rate by layer</source>
        <translation>Ausfallrate je Schicht</translation>
    </message>
    <message>
        <source>Failure rate by bit</source>
        <translation>Ausfallrate je Bit</translation>
    </message>
    <message>
        <source>A %1 campaign is about faults in parameters. Take activations and inputs out of faults.targets.</source>
        <translation>Eine Kampagne der Art %1 untersucht Fehler in Parametern. Entfernen Sie activations und inputs aus faults.targets.</translation>
    </message>
    <message>
        <source>Nothing is converted to uint8. Leave faults.format out for a model that stores it.</source>
        <translation>Nach uint8 wird nicht konvertiert. Lassen Sie faults.format bei einem Modell weg, das uint8 speichert.</translation>
    </message>
    <message>
        <source>There are too few images a class: the network gets typically %1 right, and %2 are the least for learning and testing its pattern.</source>
        <translation>Es gibt zu wenige Bilder je Klasse: Das Netz erkennt typischerweise %1 richtig, und zum Lernen und Testen ihres Musters sind mindestens %2 nötig.</translation>
    </message>
    <message>
        <source>%1 of %2 classes have no image that the network gets right, and so no rows.</source>
        <translation>%1 von %2 Klassen haben kein Bild, das das Netz richtig erkennt, und daher keine Zeilen.</translation>
    </message>
    <message>
        <source>The images allow %1 of the %2 rows: a class has at most four for each image that the network gets right.</source>
        <translation>Die Bilder erlauben %1 der %2 Zeilen: Eine Klasse hat höchstens vier je Bild, das das Netz richtig erkennt.</translation>
    </message>
    <message>
        <source>There are no biases to hit, so all faults are in weights.</source>
        <translation>Es gibt keine Biases als Ziel, daher liegen alle Fehler in Gewichten.</translation>
    </message>
    <message>
        <source>The budget of %1 trials gave %2 of %3 errors in weights, %4 of %5 in biases and %6 silent faults. Classes that lack errors: %7.</source>
        <translation>Das Budget von %1 Versuchen ergab %2 von %3 Fehlantworten durch Gewichte, %4 von %5 durch Biases und %6 folgenlose Fehler. Klassen mit zu wenigen Fehlantworten: %7.</translation>
    </message>
    <message>
        <source>Fold %1 has no rows left for training or for validation. Use more data, rows or budget, or fewer folds.</source>
        <translation>Für Fold %1 bleiben keine Zeilen zum Trainieren oder Validieren. Verwenden Sie mehr Daten, Zeilen oder Budget oder weniger Folds.</translation>
    </message>
    <message>
        <source>The supervisor&apos;s loss is no longer finite. Try another seed.</source>
        <translation>Der Verlust des Supervisors ist nicht mehr endlich. Wählen Sie einen anderen Seed.</translation>
    </message>
    <message>
        <source>The network gets only %1 samples right, and a supervisor needs %2 for each fold. Use more data or fewer folds.</source>
        <translation>Das Netz erkennt nur %1 Beispiele richtig, und ein Supervisor benötigt %2 je Fold. Verwenden Sie mehr Daten oder weniger Folds.</translation>
    </message>
    <message>
        <source>No flip within the budget of %1 trials changed an answer and left its logits finite, so there is nothing to learn from. Raise study.budget, or let faults hit higher bits.</source>
        <translation>Im Budget von %1 Versuchen hat kein Bitflip eine Antwort geändert und dabei die Logits endlich gelassen, daher gibt es nichts zu lernen. Erhöhen Sie study.budget oder lassen Sie Fehler höhere Bits treffen.</translation>
    </message>
    <message>
        <source>The supervisor was trained in the format %1, and may do worse in another.</source>
        <translation>Der Supervisor wurde im Format %1 trainiert und kann in einem anderen schlechter abschneiden.</translation>
    </message>
    <message>
        <source>The supervisor watches %1, which is different here. Check model.input.</source>
        <translation>Der Supervisor überwacht den Tensor %1, der hier anders ist. Prüfen Sie model.input.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Range check</source>
        <translation>Bereichstest</translation>
    </message>
    <message>
        <source>Correct and silent rows flagged</source>
        <translation>Alarme bei korrekten/folgenlosen Zeilen</translation>
    </message>
    <message>
        <source>Errors flagged</source>
        <translation>Alarme bei Fehlantwort</translation>
    </message>
    <message>
        <source>The band reaches from the worst fold to the best.</source>
        <translation>Das Band reicht vom schlechtesten bis zum besten Fold.</translation>
    </message>
    <message>
        <source>ROC and its area, with the folds&apos; range</source>
        <translation>ROC und Fläche, mit Spannweite der Folds</translation>
    </message>
    <message>
        <source>False alarms a fault-free inference</source>
        <translation>Fehlalarme je fehlerfreier Inferenz</translation>
    </message>
    <message>
        <source>Recall against false alarms on all fault-free inputs</source>
        <translation>Recall über Fehlalarmen bei allen fehlerfreien Eingaben</translation>
    </message>
    <message>
        <source>Threshold (log-odds)</source>
        <translation>Schwelle (Log-Odds)</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Mit Alarm</translation>
    </message>
    <message>
        <source>Silent faults</source>
        <translation>Folgenlose Fehler</translation>
    </message>
    <message>
        <source>Alarms at each threshold</source>
        <translation>Alarme je Schwelle</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>Kein Alarm</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Accuracy by epoch, with the folds&apos; range</source>
        <translation>Genauigkeit je Epoche, mit Spannweite der Folds</translation>
    </message>
    <message>
        <source>Loss by epoch, with the folds&apos; range</source>
        <translation>Verlust je Epoche, mit Spannweite der Folds</translation>
    </message>
    <message>
        <source>Cross-entropy (nats)</source>
        <translation>Kreuzentropie (nat)</translation>
    </message>
    <message>
        <source>Finding the samples that the network gets right.</source>
        <translation>Es werden die Beispiele gesucht, die das Netz richtig erkennt.</translation>
    </message>
    <message>
        <source>No ROC yet: %1 of %2 errors are collected, from %3 random flips.</source>
        <translation>Noch keine ROC: %1 von %2 Fehlantworten sind gesammelt, aus %3 zufälligen Bitflips.</translation>
    </message>
    <message>
        <source>No fold has both errors and other rows to test on, so there is no ROC.</source>
        <translation>Kein Fold hat zum Testen sowohl Fehlantworten als auch andere Zeilen, daher gibt es keine ROC.</translation>
    </message>
    <message>
        <source>The supervisor catches %1 of the errors (%2 interval: %3) at %4 false alarms on fault-free inputs; its ROC area is %5 ± %6.</source>
        <translation>Der Supervisor erkennt %1 der Fehlantworten (%2-Intervall: %3) bei %4 Fehlalarmen auf fehlerfreien Eingaben; seine ROC-Fläche beträgt %5 ± %6.</translation>
    </message>
    <message>
        <source>Control with shuffled labels: %1</source>
        <translation>Kontrolle mit permutierten Labels: %1</translation>
    </message>
    <message>
        <source>The threshold rests on %1 validation images, too few to keep false alarms within %2.</source>
        <translation>Die Schwelle beruht auf %1 Validierungsbildern – zu wenige, um die Fehlalarme auf %2 zu begrenzen.</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 samples, and the data have %3.</source>
        <translation>%1 Folds benötigen mindestens %2 Beispiele, die Daten enthalten %3.</translation>
    </message>
    <message>
        <source>autoencoder.widths must hold 1 to %1 whole numbers, such as [256, 128].</source>
        <translation>autoencoder.widths muss 1 bis %1 ganze Zahlen enthalten, z.&#xa0;B. [256, 128].</translation>
    </message>
    <message>
        <source>An autoencoder is trained by Adam and without faults. For study.optimiser or study.fault_ber, fine-tune it afterwards.</source>
        <translation>Ein Autoencoder wird mit Adam und ohne Fehler trainiert. Für study.optimiser oder study.fault_ber trainieren Sie ihn anschließend nach.</translation>
    </message>
    <message>
        <source>Epoch of the stage</source>
        <translation>Epoche der Stufe</translation>
    </message>
    <message>
        <source>The layer %1 is being trained on its own.</source>
        <translation>Die Schicht %1 wird gerade einzeln trainiert.</translation>
    </message>
    <message>
        <source>Each layer on its own</source>
        <translation>Jede Schicht einzeln</translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation>Trainingsbeispiele</translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation>Holdout-Beispiele</translation>
    </message>
    <message>
        <source>After epoch %1, the network gets %2 of %3 held-out samples right.</source>
        <translation>Nach Epoche %1 erkennt das Netz %2 von %3 zurückgehaltenen Beispielen richtig.</translation>
    </message>
    <message>
        <source>No epoch has finished yet.</source>
        <translation>Noch keine Epoche ist abgeschlossen.</translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation>Genauigkeit je Epoche</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation>Verlust je Epoche</translation>
    </message>
    <message>
        <source>The largest label is %1. Labels must count from 0 and stay below %2.</source>
        <translation>Das größte Label ist %1. Labels müssen ab 0 zählen und unter %2 bleiben.</translation>
    </message>
    <message>
        <source>A network whose computation depends on its data cannot be fine-tuned.</source>
        <translation>Ein Netz, dessen Rechenweg von seinen Daten abhängt, kann nicht nachtrainiert werden.</translation>
    </message>
    <message>
        <source>A quantised network cannot be fine-tuned. Open its float version.</source>
        <translation>Ein quantisiertes Netz kann nicht nachtrainiert werden. Öffnen Sie seine Gleitkomma-Version.</translation>
    </message>
    <message>
        <source>%1: Training needs at least two samples, with labels.</source>
        <translation>%1: Das Training benötigt mindestens zwei Beispiele mit Labels.</translation>
    </message>
    <message>
        <source>Fine-tuning needs the key &quot;model.path&quot;.</source>
        <translation>Das Nachtrainieren benötigt den Schlüssel „model.path“.</translation>
    </message>
    <message>
        <source>%1: Training needs at least two classes.</source>
        <translation>%1: Das Training benötigt mindestens zwei Klassen.</translation>
    </message>
    <message>
        <source>A new network needs the size of its images. Give it in data.crop.</source>
        <translation>Ein neues Netz benötigt die Größe seiner Bilder. Geben Sie sie in data.crop an.</translation>
    </message>
    <message>
        <source>study.output must end in .safetensors.</source>
        <translation>study.output muss auf .safetensors enden.</translation>
    </message>
    <message>
        <source>%1: Its folder does not exist or cannot be written to.</source>
        <translation>%1: Der Ordner existiert nicht oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>%1: This is the model to start from. Choose another study.output.</source>
        <translation>%1: Dies ist das Ausgangsmodell. Wählen Sie für study.output eine andere Datei.</translation>
    </message>
    <message>
        <source>%1: This file exists, and Seula did not train it. Choose another study.output.</source>
        <translation>%1: Diese Datei existiert und stammt nicht aus einem Training mit Seula. Wählen Sie für study.output eine andere.</translation>
    </message>
    <message>
        <source>The loss is no longer finite. Lower study.learning_rate, or normalise the data.</source>
        <translation>Der Verlust ist nicht mehr endlich. Senken Sie study.learning_rate oder normalisieren Sie die Daten.</translation>
    </message>
    <message>
        <source>Without any flip, accuracy is %1, and so at or below study.ruin: there is nothing to search for.</source>
        <translation>Schon ohne Bitflip beträgt die Genauigkeit %1 und liegt damit nicht über study.ruin: Es gibt nichts zu suchen.</translation>
    </message>
    <message>
        <source>The search has begun.</source>
        <translation>Die Suche hat begonnen.</translation>
    </message>
    <message>
        <source>1 chosen flip</source>
        <translation>1 gezielten Bitflip</translation>
    </message>
    <message>
        <source>%1 chosen flips</source>
        <translation>%1 gezielten Bitflips</translation>
    </message>
    <message>
        <source>With %1, %2 goes from %3 to %4 on %5 samples that the search never saw.</source>
        <translation>Mit %1 ändert sich die %2 von %3 auf %4, gemessen an %5 Beispielen, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>agreement with the fault-free answers</source>
        <translation>Übereinstimmung mit fehlerfreien Antworten</translation>
    </message>
    <message>
        <source> The gradient shows no further flip as harmful, though one may be.</source>
        <translation> Der Gradient weist keinen weiteren Bitflip als schädlich aus; es kann dennoch einen geben.</translation>
    </message>
    <message>
        <source> With %1 random ones it is %2 (interval: %3).</source>
        <translation> Mit %1 zufälligen beträgt sie %2 (Intervall: %3).</translation>
    </message>
    <message>
        <source>Chosen by gradient</source>
        <translation>Gezielt per Gradient</translation>
    </message>
    <message>
        <source>Random: mean, %1 interval</source>
        <translation>Zufällig: Mittel, %1-Intervall</translation>
    </message>
    <message>
        <source>%1 under chosen and random flips</source>
        <translation>%1 bei gezielten und zufälligen Bitflips</translation>
    </message>
    <message>
        <source>Flipped bits</source>
        <translation>Gekippte Bits</translation>
    </message>
    <message>
        <source>A worst-case search needs two samples or more: some to search on, and some to measure.</source>
        <translation>Eine Worst-Case-Suche benötigt mindestens zwei Beispiele: einige zum Suchen und einige zum Messen.</translation>
    </message>
    <message>
        <source>No such file. It does not exist, or it was moved.</source>
        <translation>Datei nicht gefunden. Sie existiert nicht oder wurde verschoben.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>OpenSSL offers no SHA-256.</source>
        <translation>OpenSSL bietet kein SHA-256 an.</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; (%2) cannot be computed: %3</source>
        <translation>Der Knoten „%1“ (%2) kann nicht berechnet werden: %3</translation>
    </message>
    <message>
        <source>The operator %1 reaches outside the network, and Seula refuses it.</source>
        <translation>Der Operator %1 greift auf Ressourcen außerhalb des Netzes zu; Seula lehnt ihn ab.</translation>
    </message>
    <message>
        <source>The network&apos;s result for a sample is random, or depends on the others in its batch. Export it in evaluation mode, with the batch on the first axis.</source>
        <translation>Das Ergebnis des Netzes für ein Beispiel ist zufällig oder hängt von den anderen im Batch ab. Exportieren Sie es im Evaluierungsmodus, mit dem Batch auf der ersten Achse.</translation>
    </message>
    <message>
        <source>The network&apos;s output has the shape %1. Seula needs a classifier, with one score for each of two or more classes.</source>
        <translation>Die Ausgabe des Netzes hat die Form %1. Seula benötigt einen Klassifikator mit je einem Score für zwei oder mehr Klassen.</translation>
    </message>
    <message>
        <source>There is no architecture &quot;%1&quot;. Choose cnn or mlp.</source>
        <translation>Es gibt keine Architektur „%1“. Wählen Sie cnn oder mlp.</translation>
    </message>
    <message>
        <source>The architecture %1 needs images of at least 8x8 pixels, but the samples are %2.</source>
        <translation>Die Architektur %1 benötigt Bilder von mindestens 8x8 Pixeln, aber die Beispiele haben die Form %2.</translation>
    </message>
    <message>
        <source>There is no number format &quot;%1&quot;. Choose fp32, fp16, bf16, fp8-e4m3, fp8-e5m2, int8, int8-channel, int4, int4-channel, or qM.N with 2 to 32 bits in all, such as q6.10.</source>
        <translation>Es gibt kein Zahlenformat „%1“. Wählen Sie fp32, fp16, bf16, fp8-e4m3, fp8-e5m2, int8, int8-channel, int4, int4-channel oder qM.N mit insgesamt 2 bis 32 Bits, z.&#xa0;B. q6.10.</translation>
    </message>
    <message>
        <source>Faults in activations and inputs, and clamps, need a network whose computation does not depend on its data, and that was exported with a batch of 1 or of any size.</source>
        <translation>Fehler in Aktivierungen und Eingaben sowie Bereichsbegrenzungen benötigen ein Netz, dessen Rechenweg nicht von seinen Daten abhängt und das mit der Batchgröße 1 oder mit variabler Batchgröße exportiert wurde.</translation>
    </message>
    <message>
        <source>A codeword has 64 data bits at most, too few for %1 values with %2 protected bits each. Lower protection.values.</source>
        <translation>Ein Codewort hat höchstens 64 Datenbits, zu wenige für %1 Werte mit je %2 geschützten Bits. Senken Sie protection.values.</translation>
    </message>
    <message>
        <source>%1 would have more than 4 billion check bits. Protect fewer bits.</source>
        <translation>%1 hätte mehr als 4 Milliarden Prüfbits. Schützen Sie weniger Bits.</translation>
    </message>
    <message>
        <source>The parameter %1 already holds NaN or infinite values.</source>
        <translation>Der Parameter %1 enthält bereits NaN oder unendliche Werte.</translation>
    </message>
    <message>
        <source>Without any fault, the network&apos;s output for sample %1 is NaN or infinite. Check the data, its mean and std, and the number format.</source>
        <translation>Schon ohne Fehler ist die Ausgabe des Netzes für Beispiel %1 NaN oder unendlich. Prüfen Sie die Daten, deren Mittelwert und Standardabweichung sowie das Zahlenformat.</translation>
    </message>
    <message>
        <source>This is too large: it needs about %1 MiB of memory, and there are %2 MiB.</source>
        <translation>Das ist zu groß: Es braucht etwa %1 MiB Speicher, vorhanden sind %2 MiB.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; is not available. It needs a GPU and a build against a CUDA LibTorch.</source>
        <translation>Das Gerät „%1“ ist nicht verfügbar. Es benötigt eine GPU und einen Build mit einer CUDA-LibTorch.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>A tensor has the impossible shape %1.</source>
        <translation>Ein Tensor hat die unmögliche Form %1.</translation>
    </message>
    <message>
        <source>The file is truncated or damaged: a tensor of shape %1 needs %2 bytes, and there are %3.</source>
        <translation>Die Datei ist unvollständig oder beschädigt: Ein Tensor der Form %1 benötigt %2 Bytes, vorhanden sind %3.</translation>
    </message>
    <message>
        <source>The file is damaged: a tensor of the shape %1 does not fit its bytes.</source>
        <translation>Die Datei ist beschädigt: Ein Tensor der Form %1 passt nicht zu seinen Bytes.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, where the others have %3.</source>
        <translation>Zeile %1 hat %2 Zellen, die anderen haben %3.</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be a decimal or have a thousands separator. Write all numbers the same way, without such separators.</source>
        <translation>Zeile %1: „%2“ könnte eine Dezimalzahl sein oder ein Tausendertrennzeichen enthalten. Schreiben Sie alle Zahlen einheitlich und ohne solche Trennzeichen.</translation>
    </message>
    <message>
        <source>The file is a truncated or damaged zip archive.</source>
        <translation>Die Datei ist ein unvollständiges oder beschädigtes ZIP-Archiv.</translation>
    </message>
    <message>
        <source>The archive is damaged: it lacks %1.</source>
        <translation>Das Archiv ist beschädigt: Es fehlt %1.</translation>
    </message>
    <message>
        <source>Triangle: no failure seen, upper limit.</source>
        <translation>Dreieck: kein Ausfall beobachtet, Obergrenze.</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed.%2</source>
        <translation>Die Schriftart „%1“ ist nicht installiert.%2</translation>
    </message>
    <message>
        <source>The figure is too narrow for its type. Choose a larger width, smaller type or fewer columns.</source>
        <translation>Die Abbildung ist zu schmal für ihre Schrift. Wählen Sie mehr Breite, eine kleinere Schrift oder weniger Spalten.</translation>
    </message>
    <message>
        <source>The figure is too low for its type. Choose a larger height or smaller type.</source>
        <translation>Die Abbildung ist zu niedrig für ihre Schrift. Wählen Sie mehr Höhe oder eine kleinere Schrift.</translation>
    </message>
    <message>
        <source>The image would be too large. Choose a lower resolution or a smaller size.</source>
        <translation>Das Bild würde zu groß. Wählen Sie eine geringere Auflösung oder kleinere Maße.</translation>
    </message>
    <message>
        <source>%1: A document&apos;s file name must end in .pdf or .html.</source>
        <translation>%1: Der Dateiname eines Dokuments muss auf .pdf oder .html enden.</translation>
    </message>
    <message>
        <source>Writing the document…</source>
        <translation>Dokument wird geschrieben…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>LaTeX table (*.tex)</source>
        <translation>LaTeX-Tabelle (*.tex)</translation>
    </message>
    <message>
        <source>Written by Seula %1 on %2</source>
        <translation>Erstellt mit Seula %1 am %2</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Coding theory</source>
        <translation>Codierungstheorie</translation>
    </message>
    <message>
        <source>Campaign %1: %2</source>
        <translation>Kampagne %1: %2</translation>
    </message>
    <message>
        <source>It has not finished: %1 is done. %2</source>
        <translation>Sie ist nicht abgeschlossen: %1 sind erledigt. %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. &quot;seula export %3 %4&quot; gives them all.</source>
        <translation>Die ersten %1 von %2 Zeilen. „seula export %3 %4“ liefert alle.</translation>
    </message>
    <message>
        <source>Figure %1: %2</source>
        <translation>Abbildung %1: %2</translation>
    </message>
    <message>
        <source>Targets: %1. Format: %2. Nothing else is converted or hit.</source>
        <translation>Ziele: %1. Format: %2. Nichts anderes wird konvertiert oder getroffen.</translation>
    </message>
    <message>
        <source>Fault model: %1.</source>
        <translation>Fehlermodell: %1.</translation>
    </message>
    <message>
        <source>Only what %1 leaves is hit: %2.</source>
        <translation>Getroffen wird nur, was %1 übrig lässt: %2.</translation>
    </message>
    <message>
        <source>Faults flip one bit of the result of one instruction of the IR, on these inputs. Libraries and the system are excluded.</source>
        <translation>Ein Fehler kippt ein Bit im Ergebnis einer Instruktion der IR, bei diesen Eingaben. Bibliotheken und das System sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>Assumptions and exclusions</source>
        <translation>Annahmen und Ausschlüsse</translation>
    </message>
    <message>
        <source>All faults are simulated in software. No figure here is a measurement of hardware.</source>
        <translation>Alle Fehler sind in Software simuliert. Keine der Angaben ist eine Messung an Hardware.</translation>
    </message>
    <message>
        <source>Rates are conditional on the data set. Intervals cover the error of sampling, not that of the model.</source>
        <translation>Die Raten gelten für den jeweiligen Datensatz. Die Intervalle erfassen den Stichprobenfehler, nicht den Modellfehler.</translation>
    </message>
    <message>
        <source>A number format says how values are stored. Arithmetic is float32, but for the near-threshold array.</source>
        <translation>Ein Zahlenformat legt fest, wie Werte gespeichert werden. Gerechnet wird in float32, außer im Near-Threshold-Array.</translation>
    </message>
    <message>
        <source>On another machine, counts may differ where two logits nearly tie.</source>
        <translation>Auf einem anderen Rechner können Anzahlen abweichen, wenn zwei Logits fast gleich sind.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Report on fault injection: findings</source>
        <translation>Bericht zur Fehlerinjektion: Befunde</translation>
    </message>
    <message>
        <source>Reproducing the results</source>
        <translation>Reproduktion der Ergebnisse</translation>
    </message>
    <message>
        <source>Save each text below as a campaign file, point its paths to files with these hashes, and give it to &quot;seula run&quot;. Where a file names a campaign by number, run that one first and put in its new number.</source>
        <translation>Speichern Sie jeden der folgenden Texte als Kampagnendatei, lassen Sie die Pfade auf Dateien mit diesen Hashwerten zeigen und übergeben Sie die Datei an „seula run“. Nennt eine Datei die Nummer einer Kampagne, führen Sie diese zuerst aus und tragen Sie ihre neue Nummer ein.</translation>
    </message>
    <message>
        <source>Campaign %1 has been deleted, and cannot be reproduced from here.</source>
        <translation>Kampagne %1 wurde gelöscht und lässt sich hieraus nicht reproduzieren.</translation>
    </message>
    <message>
        <source>Passed: all %1 checks give their known answers.</source>
        <translation>Bestanden: Alle %1 Prüfungen liefern ihr bekanntes Ergebnis.</translation>
    </message>
    <message>
        <source>Failed: %1 of %2 checks miss their known answers. Do not rely on results from this machine.</source>
        <translation>Nicht bestanden: %1 von %2 Prüfungen verfehlen ihr bekanntes Ergebnis. Verlassen Sie sich nicht auf Ergebnisse von diesem Rechner.</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Each check compares what this installation computes with an answer that is known from elsewhere. That is evidence for qualifying the tool, and no qualification by itself.</source>
        <translation>Jede Prüfung vergleicht, was diese Installation berechnet, mit einem aus anderer Quelle bekannten Ergebnis. Das ist ein Nachweis für die Werkzeugqualifizierung, für sich allein aber keine Qualifizierung.</translation>
    </message>
    <message>
        <source>study.multi_cell holds the shares of the upsets that hit 2, 3, ... up to %1 cells. They may add up to 1 at most.</source>
        <translation>study.multi_cell enthält die Anteile der Upsets, die 2, 3, ... bis %1 Zellen treffen. Ihre Summe darf höchstens 1 sein.</translation>
    </message>
    <message>
        <source>Multi-cell upsets need all bits of a word, and the faults are only in faults.bits. Take a campaign without that filter.</source>
        <translation>Mehrzellen-Upsets brauchen alle Bits eines Worts, die Fehler liegen aber nur in faults.bits. Wählen Sie eine Kampagne ohne diesen Filter.</translation>
    </message>
    <message>
        <source>danger = &quot;confusions&quot; and study.confusions go together. Give both, or neither.</source>
        <translation>danger = &quot;confusions&quot; und study.confusions gehören zusammen. Geben Sie beides oder keines von beiden an.</translation>
    </message>
    <message>
        <source>Several classes are named &quot;%1&quot;. Give the number of one.</source>
        <translation>Mehrere Klassen heißen „%1“. Geben Sie die Nummer einer davon an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in study.confusions is no class.%2</source>
        <translation>„%1“ in study.confusions ist keine Klasse.%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no confusion. Write it as stop -&gt; go, with * for any class.</source>
        <translation>„%1“ ist keine Verwechslung. Schreiben Sie sie als stop -&gt; go, mit * für eine beliebige Klasse.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; confuses a class with itself.</source>
        <translation>„%1“ verwechselt eine Klasse mit sich selbst.</translation>
    </message>
    <message>
        <source>an accuracy loss of more than %1</source>
        <translation>ein Genauigkeitsverlust größer als %1</translation>
    </message>
    <message>
        <source>any changed answer</source>
        <translation>jede geänderte Antwort</translation>
    </message>
    <message>
        <source>any of the confusions %1</source>
        <translation>jede der Verwechslungen %1</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which has no masks.</source>
        <translation>%1 nennt Kampagne %2, die keine Masken hat.</translation>
    </message>
    <message>
        <source>%1 names campaign %2, whose masks are for %3, but the faults are in %4.</source>
        <translation>%1 nennt Kampagne %2, deren Masken für %3 gelten; die Fehler liegen aber in %4.</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>none, a typical figure stands in</source>
        <translation>keine, ersatzweise gilt ein typischer Wert</translation>
    </message>
    <message>
        <source>%1 FIT/Mbit</source>
        <translation>%1 FIT/Mbit</translation>
    </message>
    <message>
        <source>%1, from %2 cm² a bit at a flux of %3 a cm² and hour</source>
        <translation>%1 (aus %2 cm² je Bit bei einem Fluss von %3 je cm² und Stunde)</translation>
    </message>
    <message>
        <source>%1, from %2 upsets a bit and day</source>
        <translation>%1 (aus %2 Upsets je Bit und Tag)</translation>
    </message>
    <message>
        <source>The upset rate is %1, uncertain by %2, and the same for every bit. Source: %3.</source>
        <translation>Die Upset-Rate beträgt %1, hat eine Unsicherheit von %2 und ist für jedes Bit gleich. Quelle: %3.</translation>
    </message>
    <message>
        <source>Every upset flips one cell.</source>
        <translation>Jeder Upset kippt eine Zelle.</translation>
    </message>
    <message>
        <source>The rate counts upsets, each of some adjacent cells in a row (%1). Words interleaved in a row: %2.</source>
        <translation>Die Rate zählt Upsets, die jeweils eine Anzahl benachbarter Zellen einer Zeile treffen (%1). Wörter je Zeile im Interleaving: %2.</translation>
    </message>
    <message>
        <source>A fault meets more inputs than the %1 samples tried. The measured dangerous share is thus a lower bound, and upper ends take the inferences of a window times their rate of danger, or else all faults.</source>
        <translation>Ein Fehler trifft auf mehr Eingaben als die %1 getesteten Beispiele. Der gemessene gefährliche Anteil ist daher eine untere Schranke; die Obergrenzen setzen die Inferenzen eines Zeitfensters mal deren gefährlichen Anteil an oder andernfalls alle Fehler.</translation>
    </message>
    <message>
        <source>The user declares that the %1 samples cover the operating inputs.</source>
        <translation>Der Anwender erklärt, dass die %1 Beispiele die Eingaben im Betrieb abdecken.</translation>
    </message>
    <message>
        <source>The %1 samples are taken for a random sample of the operating inputs.</source>
        <translation>Die %1 Beispiele gelten als Zufallsstichprobe der Eingaben im Betrieb.</translation>
    </message>
    <message>
        <source>A fault stays until the next scrub or reload: up to %1 h, or %2 inferences. The BER is then %3. Faults are judged one at a time.</source>
        <translation>Ein Fehler bleibt bis zum nächsten Scrubbing oder Neuladen bestehen: bis zu %1 h oder %2 Inferenzen. Die BER beträgt dann %3. Fehler werden einzeln bewertet.</translation>
    </message>
    <message>
        <source>Dangerous is %1. Logits that are not finite count as any wrong answer. The network&apos;s own mistakes do not count.</source>
        <translation>Als gefährlich gilt %1. Nicht endliche Logits zählen als jede beliebige falsche Antwort. Die eigenen Irrtümer des Netzes zählen nicht.</translation>
    </message>
    <message>
        <source>%1 of the %2 faults are the list of campaign %3, which is taken for a uniform sample of the bits.</source>
        <translation>%1 der %2 Fehler sind die Liste von Kampagne %3, die als gleichverteilte Stichprobe der Bits gilt.</translation>
    </message>
    <message>
        <source>The %2 faults are a uniform sample of the bits; %1 of them come from campaign %3.</source>
        <translation>Die %2 Fehler sind eine gleichverteilte Stichprobe der Bits; %1 davon stammen aus Kampagne %3.</translation>
    </message>
    <message>
        <source>An error that a decoder flags leads to a safe state.</source>
        <translation>Ein Bitfehler, den ein Decoder meldet, führt in einen sicheren Zustand.</translation>
    </message>
    <message>
        <source>A word that a decoder flags but cannot correct is used all the same.</source>
        <translation>Ein Wort, das ein Decoder meldet, aber nicht korrigieren kann, wird trotzdem verwendet.</translation>
    </message>
    <message>
        <source>Check bits are upset like all others. Upsets that accumulate in a codeword beyond what it corrects all count as dangerous.</source>
        <translation>Prüfbits kippen wie alle anderen Bits. Sammeln sich in einem Codewort mehr Upsets an, als es korrigiert, zählen sie alle als gefährlich.</translation>
    </message>
    <message>
        <source>The network clamps its activations, also where it is called unprotected.</source>
        <translation>Das Netz begrenzt seine Aktivierungen, auch dort, wo es ungeschützt heißt.</translation>
    </message>
    <message>
        <source>The supervisor covers a fault only if it raises the alarm for every dangerous inference, and an alarm leads to a safe state in time.</source>
        <translation>Der Supervisor deckt einen Fehler nur ab, wenn er bei jeder gefährlichen Inferenz Alarm auslöst und ein Alarm rechtzeitig in einen sicheren Zustand führt.</translation>
    </message>
    <message>
        <source>Included are %1 bits of parameters. Excluded are %2 further bits of them, activations, code, logic, the decoder and any supervisor, and permanent faults.</source>
        <translation>Einbezogen sind %1 Parameterbits. Ausgeschlossen sind %2 weitere Parameterbits, Aktivierungen, Programmcode, Logik, der Decoder und ein etwaiger Supervisor sowie permanente Fehler.</translation>
    </message>
    <message>
        <source>The formulas and targets come from secondary sources, not from the text of a standard. This is one element&apos;s contribution against a budget, and no assessment of a system.</source>
        <translation>Die Formeln und Zielwerte stammen aus Sekundärquellen, nicht aus dem Text einer Norm. Dies ist der Beitrag eines einzelnen Elements, gemessen an einem Budget, und keine Bewertung eines Systems.</translation>
    </message>
    <message>
        <source>%1 and supervisor</source>
        <translation>%1 und Supervisor</translation>
    </message>
    <message>
        <source>The budget of %1 FIT is met.</source>
        <translation>Das Budget von %1 FIT ist erfüllt.</translation>
    </message>
    <message>
        <source>The budget of %1 FIT is not met.</source>
        <translation>Das Budget von %1 FIT ist nicht erfüllt.</translation>
    </message>
    <message>
        <source>The budget of %1 FIT is undecided.</source>
        <translation>Ob das Budget von %1 FIT erfüllt ist, ist unentschieden.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 FIT remain (%4 interval: %5 to %6), where dangerous is %7 on %8 samples.</source>
        <translation>%1: %2 von %3 FIT verbleiben (%4-Intervall: %5 bis %6), wobei auf %8 Beispielen %7 als gefährlich gilt.</translation>
    </message>
    <message>
        <source>About %1 faults would decide it (study.faults).</source>
        <translation>Etwa %1 Fehler würden für ein Urteil reichen (study.faults).</translation>
    </message>
    <message>
        <source>More faults cannot decide it, since a fault meets far more inputs than were tried. Scrub sooner, add a code, or declare that the data cover the operating inputs.</source>
        <translation>Mehr Fehler können kein Urteil bringen, da ein Fehler auf weit mehr Eingaben trifft, als getestet wurden. Verkürzen Sie den Scrubbing-Abstand, ergänzen Sie einen Code oder erklären Sie, dass die Daten die Eingaben im Betrieb abdecken.</translation>
    </message>
    <message>
        <source>More faults are unlikely to decide it: the budget is too close to the estimate.</source>
        <translation>Mehr Fehler bringen wahrscheinlich kein Urteil: Das Budget liegt zu nah am Schätzwert.</translation>
    </message>
    <message>
        <source>No upset rate was given, so %1 FIT/Mbit stands in.</source>
        <translation>Es wurde keine Upset-Rate angegeben; ersatzweise gelten %1 FIT/Mbit.</translation>
    </message>
    <message>
        <source>No multi-cell upsets were given, though they usually dominate behind a code.</source>
        <translation>Es wurden keine Mehrzellen-Upsets angegeben, obwohl sie hinter einem Code meist überwiegen.</translation>
    </message>
    <message>
        <source>The figures are only for the layers and bits that the filters leave.</source>
        <translation>Die Zahlen gelten nur für die Schichten und Bits, die die Filter übrig lassen.</translation>
    </message>
    <message>
        <source>The figures hold only if the replayed list is a uniform sample of the bits.</source>
        <translation>Die Zahlen gelten nur, wenn die Replay-Liste eine gleichverteilte Stichprobe der Bits ist.</translation>
    </message>
    <message>
        <source>%1 upsets gather in a window, and their joint effect is not measured. A BER sweep shows it.</source>
        <translation>In einem Zeitfenster sammeln sich %1 Upsets an; ihre gemeinsame Wirkung wird nicht gemessen. Ein BER-Sweep zeigt sie.</translation>
    </message>
    <message>
        <source>Single flips that are dangerous on the data, unprotected</source>
        <translation>Auf den Daten gefährliche einzelne Bitflips, ungeschützt</translation>
    </message>
    <message>
        <source>Residual failure rate (FIT)</source>
        <translation>Restausfallrate (FIT)</translation>
    </message>
    <message>
        <source>Residual FIT, and the budget of %1</source>
        <translation>Rest-FIT und das Budget von %1</translation>
    </message>
    <message>
        <source>Dangerous is %1 on %2 samples.</source>
        <translation>Als gefährlich gilt auf %2 Beispielen %1.</translation>
    </message>
    <message>
        <source>No fault has run on all samples yet.</source>
        <translation>Noch kein Fehler ist auf allen Beispielen gelaufen.</translation>
    </message>
    <message>
        <source>A safety campaign needs single bit flips in parameters, and campaign %1 has other faults.</source>
        <translation>Eine Sicherheitskampagne benötigt einzelne Bitflips in Parametern, Kampagne %1 hat aber andere Fehler.</translation>
    </message>
    <message>
        <source>%1 differs from that of campaign %2, whose faults are taken. Leave it out.</source>
        <translation>%1 weicht vom Wert in Kampagne %2 ab, deren Fehler übernommen werden. Lassen Sie die Angabe weg.</translation>
    </message>
    <message>
        <source>%1 names campaign %2, whose kind is %3. It takes: %4.</source>
        <translation>%1 nennt Kampagne %2 der Art %3. Zulässig sind: %4.</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which has not finished. Resume it first.</source>
        <translation>%1 nennt Kampagne %2, die nicht abgeschlossen ist. Setzen Sie sie zuerst fort.</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which is a shard. Merge the shards first.</source>
        <translation>%1 nennt Kampagne %2, die ein Shard ist. Führen Sie zuerst die Shards zusammen.</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which ran on another model. Run one for this model.</source>
        <translation>%1 nennt Kampagne %2, die auf einem anderen Modell lief. Führen Sie eine für dieses Modell aus.</translation>
    </message>
    <message>
        <source>%1 and %2 both give the upset rate. Leave one of them out.</source>
        <translation>%1 und %2 geben beide die Upset-Rate an. Lassen Sie eine der Angaben weg.</translation>
    </message>
    <message>
        <source>study.flux needs study.cross_section. A rate in another unit includes its flux.</source>
        <translation>study.flux benötigt study.cross_section. Eine Rate in einer anderen Einheit enthält ihren Fluss bereits.</translation>
    </message>
    <message>
        <source>Campaign %1 had %2 = &quot;%3&quot;, which is not taken over.</source>
        <translation>Kampagne %1 hatte %2 = &quot;%3&quot;; das wird nicht übernommen.</translation>
    </message>
    <message>
        <source>The database or its folder is read-only. Its campaigns can be read; to run one, use a copy.</source>
        <translation>Die Datenbank oder ihr Ordner ist schreibgeschützt. Ihre Kampagnen sind lesbar; zum Ausführen nehmen Sie eine Kopie.</translation>
    </message>
    <message>
        <source>The file is damaged, or no database. Restore a backup, or try sqlite3&apos;s .recover on a copy.</source>
        <translation>Die Datei ist beschädigt oder keine Datenbank. Stellen Sie eine Sicherung wieder her oder versuchen Sie .recover von sqlite3 an einer Kopie.</translation>
    </message>
    <message>
        <source>The database cannot be written: %1. The disk may be full. What was stored is whole, and can be resumed.</source>
        <translation>Die Datenbank lässt sich nicht schreiben: %1. Der Datenträger ist womöglich voll. Das Gespeicherte ist unversehrt und lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>Die Datenbank ist nicht nutzbar: %1.</translation>
    </message>
    <message>
        <source>%1: There is no such file.</source>
        <translation>%1: Diese Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Nothing there has the SHA-256 of %1, which starts with %2.</source>
        <translation>Dort hat nichts den SHA-256 von %1, der mit %2 beginnt.</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>Die Datei ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
</context>
<context>
    <name>seula::CampaignDetails</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>What it rests on</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>&amp;Find moved files…</source>
        <translation>&amp;Verschobene Dateien suchen…</translation>
    </message>
    <message>
        <source>Choose the folder that holds them now. They are known by their hashes.</source>
        <translation>Wählen Sie den Ordner, in dem sie jetzt liegen. Sie werden an ihren Hashes erkannt.</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplizieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Put its settings into the form, to change and run</source>
        <translation>Ihre Einstellungen zum Ändern und Starten ins Formular übernehmen</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Delete campaign</source>
        <translation>Kampagne löschen</translation>
    </message>
    <message>
        <source>Delete campaign %1, &quot;%2&quot;, with all its results? This cannot be undone.</source>
        <translation>Kampagne %1, „%2“, mit allen Ergebnissen löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>seula::CampaignsPage</name>
    <message>
        <source>Search names, notes, kinds and models</source>
        <translation>In Namen, Notizen, Arten und Modellen suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>One document on the selected campaigns. Ctrl and Shift select several.</source>
        <translation>Ein Dokument über die ausgewählten Kampagnen. Mit Strg und Umschalt wählen Sie mehrere aus.</translation>
    </message>
    <message>
        <source>Select the campaigns for the report first.</source>
        <translation>Wählen Sie zuerst die Kampagnen für den Bericht aus.</translation>
    </message>
    <message>
        <source>No campaigns yet. Run an example on the Start page; it will be kept in %1</source>
        <translation>Noch keine Kampagnen. Starten Sie eine Demo auf der Seite „Start“; sie wird gespeichert in %1</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
</context>
<context>
    <name>seula::CompareButton</name>
    <message>
        <source>Co&amp;mpare with…</source>
        <translation>Vergleich &amp;mit…</translation>
    </message>
    <message>
        <source>Run another campaign of this kind first</source>
        <translation>Führen Sie zuerst eine weitere Kampagne dieser Art aus</translation>
    </message>
</context>
<context>
    <name>seula::FigureDialog</name>
    <message>
        <source>Export figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Preview at true size</source>
        <translation>Vorschau in Originalgröße</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildtext</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Copy ca&amp;ption</source>
        <translation>Bildte&amp;xt kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Save &amp;data…</source>
        <translation>&amp;Daten speichern…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>LaTeX table (*.tex)</source>
        <translation>LaTeX-Tabelle (*.tex)</translation>
    </message>
    <message>
        <source>Caption (*.txt)</source>
        <translation>Bildtext (*.txt)</translation>
    </message>
    <message>
        <source>&amp;Save figure…</source>
        <translation>Abbildung &amp;speichern…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>True size: %1 × %2 mm</source>
        <translation>Originalgröße: %1 × %2 mm</translation>
    </message>
</context>
<context>
    <name>seula::FigureView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Export &amp;figure…</source>
        <translation>&amp;Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;data…</source>
        <translation>&amp;Daten exportieren…</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Copy or export this chart</source>
        <translation>Diese Abbildung kopieren oder exportieren</translation>
    </message>
</context>
<context>
    <name>seula::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>seula::InspectorPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Stored trials</source>
        <translation>Gespeicherte Versuche</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Choose a model and its data on the left, or open an example on the Start page.</source>
        <translation>Wählen Sie links ein Modell und seine Daten oder öffnen Sie eine Demo auf der Seite „Start“.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Trying random flips on this sample…</source>
        <translation>Zufällige Bitflips werden an diesem Beispiel getestet…</translation>
    </message>
</context>
<context>
    <name>seula::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird beendet…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>%1%, about %2 left</source>
        <translation>%1&#xa0;%, noch etwa %2</translation>
    </message>
    <message>
        <source>No campaign is running.</source>
        <translation>Es läuft keine Kampagne.</translation>
    </message>
    <message>
        <source>%1 (%2 waiting)</source>
        <translation>%1 (%2 wartend)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>seula::LessonBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Lesson %1: %2 · step %3 of %4</source>
        <translation>Lektion %1: %2 · Schritt %3 von %4</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>seula::ListingView</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>SDCs</source>
        <translation>SDCs</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Pred.</source>
        <translation>Vorh.</translation>
    </message>
    <message>
        <source>Meas.</source>
        <translation>Gem.</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>The source, with each line&apos;s share of the silent corruptions</source>
        <translation>Der Quelltext, mit dem Anteil jeder Zeile an den stillen Verfälschungen</translation>
    </message>
    <message>
        <source>The instructions, with the predicted and the measured probability that a fault in one corrupts the output silently</source>
        <translation>Die Instruktionen, jeweils mit der vorhergesagten und der gemessenen Wahrscheinlichkeit, dass ein Fehler darin die Ausgabe still verfälscht</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Quelldatei</translation>
    </message>
</context>
<context>
    <name>seula::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>Let the running campaign finish, or pause it, before changing the language.</source>
        <translation>Warten Sie das Ende der laufenden Kampagne ab oder pausieren Sie sie, bevor Sie die Sprache wechseln.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder of images…</source>
        <translation>Bild&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save campaign file…</source>
        <translation>Kampagnendatei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ans&amp;icht</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Präsentation</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated</source>
        <translation>Deutsch und Chinesisch sind von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;Self-test…</source>
        <translation>Selbst&amp;test…</translation>
    </message>
    <message>
        <source>&amp;About Seula</source>
        <translation>Über &amp;Seula</translation>
    </message>
    <message>
        <source>About Seula</source>
        <translation>Über Seula</translation>
    </message>
    <message>
        <source>Seula %1 shows how a neural network fails when bits flip.

It is free software under the GNU General Public License, version 3.

The examples use Fashion-MNIST, © 2017 Zalando SE, under the MIT licence.</source>
        <translation>Seula %1 zeigt, wie ein neuronales Netz ausfällt, wenn Bits kippen.

Es ist freie Software unter der GNU General Public License, Version 3.

Die Demos verwenden Fashion-MNIST, © 2017 Zalando SE, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>Ge&amp;rät</translation>
    </message>
    <message>
        <source>&amp;Processor</source>
        <translation>&amp;Prozessor</translation>
    </message>
    <message>
        <source>&amp;GPU (CUDA)</source>
        <translation>&amp;GPU (CUDA)</translation>
    </message>
    <message>
        <source>Campaign file (*.toml)</source>
        <translation>Kampagnendatei (*.toml)</translation>
    </message>
</context>
<context>
    <name>seula::MaskBar</name>
    <message>
        <source>&amp;Evaluate again</source>
        <translation>&amp;Neu auswerten</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>A new campaign, on the same images and draws</source>
        <translation>Eine neue Kampagne mit denselben Bildern und Ziehungen</translation>
    </message>
    <message>
        <source>Mas&amp;ks</source>
        <translation>Mas&amp;ken</translation>
    </message>
    <message>
        <source>Tr&amp;y them in</source>
        <translation>&amp;Testen in</translation>
    </message>
    <message>
        <source>Click a bit in the grid to change it.</source>
        <translation>Ein Klick ins Raster ändert ein Bit.</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, geändert</translation>
    </message>
</context>
<context>
    <name>seula::ModelPage</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Study its resiliency</source>
        <translation>Resilienz untersuchen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Choose a model on the left, drop one on the window, or run an example on the Start page.</source>
        <translation>Wählen Sie links ein Modell, ziehen Sie eines auf das Fenster oder starten Sie eine Demo auf der Seite „Start“.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Input %1 · %2 classes · %3 parameters · %4 bits, %5 of them targets
SHA-256 %6</source>
        <translation>Eingabe %1 · %2 Klassen · %3 Parameter · %4 Bits, davon %5 Ziele
SHA-256 %6</translation>
    </message>
    <message>
        <source>Choose data to see the fault-free accuracy.</source>
        <translation>Wählen Sie Daten, um die fehlerfreie Genauigkeit zu sehen.</translation>
    </message>
    <message>
        <source>Measuring the fault-free accuracy…</source>
        <translation>Fehlerfreie Genauigkeit wird gemessen…</translation>
    </message>
</context>
<context>
    <name>seula::Notice</name>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
</context>
<context>
    <name>seula::PanelChooser</name>
    <message>
        <source>Sh&amp;ared scales</source>
        <translation>Gl&amp;eiche Skalen</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>Übe&amp;rlagern</translation>
    </message>
    <message>
        <source>Add pane&amp;l</source>
        <translation>Als Tei&amp;lbild</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ent&amp;fernen</translation>
    </message>
    <message>
        <source>Overlays and panels</source>
        <translation>Überlagerungen, Teilbilder</translation>
    </message>
    <message>
        <source>Ca&amp;mpaign</source>
        <translation>Ka&amp;mpagne</translation>
    </message>
    <message>
        <source>F&amp;igure</source>
        <translation>&amp;Abbildung</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Overlay of %1</source>
        <translation>Überlagerung mit %1</translation>
    </message>
    <message>
        <source>%1 of campaign %2</source>
        <translation>%1 aus Kampagne %2</translation>
    </message>
</context>
<context>
    <name>seula::PaperForm</name>
    <message>
        <source>&amp;Greyscale</source>
        <translation>Gra&amp;ustufen</translation>
    </message>
    <message>
        <source>&amp;Titles</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>One column, %1 mm</source>
        <translation>Einspaltig, %1 mm</translation>
    </message>
    <message>
        <source>One and a half, %1 mm</source>
        <translation>1,5-spaltig, %1 mm</translation>
    </message>
    <message>
        <source>Two columns, %1 mm</source>
        <translation>Zweispaltig, %1 mm</translation>
    </message>
    <message>
        <source>Slide, %1 mm</source>
        <translation>Folie, %1 mm</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Width (mm)</source>
        <translation>&amp;Breite (mm)</translation>
    </message>
    <message>
        <source>&amp;Height (mm)</source>
        <translation>&amp;Höhe (mm)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>S&amp;chriftart</translation>
    </message>
    <message>
        <source>T&amp;ype (pt)</source>
        <translation>Schr&amp;ift (pt)</translation>
    </message>
    <message>
        <source>P&amp;NG (dpi)</source>
        <translation>P&amp;NG (dpi)</translation>
    </message>
</context>
<context>
    <name>seula::PictureStrip</name>
    <message>
        <source>What the network sees</source>
        <translation>Was das Netz sieht</translation>
    </message>
    <message>
        <source>What the network sees, before mean and std, and the true classes</source>
        <translation>Was das Netz sieht, vor der Normalisierung, und die wahren Klassen</translation>
    </message>
</context>
<context>
    <name>seula::PlanBar</name>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>A tick marks what it protects. The shade is a line&apos;s share of the silent corruptions (SDCs).</source>
        <translation>Ein Haken markiert, was er schützt. Die Tönung zeigt den Anteil einer Zeile an den stillen Verfälschungen (SDCs).</translation>
    </message>
</context>
<context>
    <name>seula::ProbePanel</name>
    <message>
        <source>Ne&amp;xt faulty word</source>
        <translation>&amp;Nächstes Fehlerwort</translation>
    </message>
    <message>
        <source>&amp;Clear faults</source>
        <translation>Fehler &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Beispiel</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Schicht</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Wort</translation>
    </message>
    <message>
        <source>Its position in the layer&apos;s tensor, counted row by row from 0</source>
        <translation>Seine Position im Tensor der Schicht, zeilenweise ab 0 gezählt</translation>
    </message>
    <message>
        <source>Find a &amp;harmful flip</source>
        <translation>Schädlichen &amp;Flip suchen</translation>
    </message>
    <message>
        <source>%1
%2 at %3, in entry %4, word %5, from bit %6</source>
        <translation>%1
%2 bei %3, in Eintrag %4, Wort %5, ab Bit %6</translation>
    </message>
</context>
<context>
    <name>seula::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>seula::SafetyBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, class %2</source>
        <translation>%1, Klasse %2</translation>
    </message>
    <message>
        <source>Run %1 faults to &amp;decide, in about %2</source>
        <translation>Mit %1 Fehlern &amp;entscheiden, in etwa %2</translation>
    </message>
</context>
<context>
    <name>seula::SelfTestDialog</name>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Checking formats, engines, codes and statistics…</source>
        <translation>Formate, Engines, Codes und Statistik werden geprüft…</translation>
    </message>
    <message>
        <source>&amp;Save as a document…</source>
        <translation>Als Dokument &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>seula::SettingsForm</name>
    <message>
        <source>More settings</source>
        <translation>Mehr Einstellungen</translation>
    </message>
</context>
<context>
    <name>seula::StartPage</name>
    <message>
        <source>A convolutional network</source>
        <translation>Ein Faltungsnetz</translation>
    </message>
    <message>
        <source>Three convolutions and two linear layers that sort pictures of clothes. See which of their bits matter.</source>
        <translation>Drei Faltungen und zwei lineare Schichten sortieren Bilder von Kleidung. Sehen Sie, auf welche Bits es ankommt.</translation>
    </message>
    <message>
        <source>A multilayer perceptron</source>
        <translation>Ein mehrlagiges Perzeptron</translation>
    </message>
    <message>
        <source>Five linear layers on the same pictures, stored in Q6.10 fixed point. Its weak bits are others.</source>
        <translation>Fünf lineare Schichten für dieselben Bilder, in Q6.10-Festkomma. Hier sind andere Bits anfällig.</translation>
    </message>
    <message>
        <source>Many flips at once</source>
        <translation>Viele Bitflips zugleich</translation>
    </message>
    <message>
        <source>Raise the bit error rate of the convolutional network&apos;s memory, and watch its accuracy fall.</source>
        <translation>Erhöhen Sie die Bitfehlerrate im Speicher des Faltungsnetzes und sehen Sie die Genauigkeit sinken.</translation>
    </message>
    <message>
        <source>A supervisor</source>
        <translation>Ein Supervisor</translation>
    </message>
    <message>
        <source>Train a small network to tell when a flip has changed the answer, and watch its ROC.</source>
        <translation>Trainieren Sie ein kleines Netz, das Fehlantworten durch Bitflips erkennt, und verfolgen Sie seine ROC.</translation>
    </message>
    <message>
        <source>Protecting bits</source>
        <translation>Bits schützen</translation>
    </message>
    <message>
        <source>Flip one bit in ten, and let an agent and a planner choose which bits to protect.</source>
        <translation>Kippen Sie jedes zehnte Bit und lassen Sie Agent und Planer wählen, welche Bits zu schützen sind.</translation>
    </message>
    <message>
        <source>Lowering the voltage</source>
        <translation>Spannung senken</translation>
    </message>
    <message>
        <source>Run the perceptron on a simulated array until its results come too late, and see what each remedy costs.</source>
        <translation>Das Perzeptron läuft auf einem simulierten Array, bis Ergebnisse zu spät kommen. Was kostet jede Maßnahme?</translation>
    </message>
    <message>
        <source>Faults in the code</source>
        <translation>Fehler im Code</translation>
    </message>
    <message>
        <source>Find the instructions of a C program that corrupt its results silently, and protect them.</source>
        <translation>Finden und schützen Sie die Instruktionen eines C-Programms, die seine Ergebnisse still verfälschen.</translation>
    </message>
    <message>
        <source>How does your network fail when a bit flips?</source>
        <translation>Wie fällt Ihr Netz aus, wenn ein Bit kippt?</translation>
    </message>
    <message>
        <source>One click runs a real campaign: hundreds of thousands of flips, each replayed exactly.</source>
        <translation>Ein Klick startet eine echte Kampagne: Hunderttausende Bitflips, jeder exakt nachgerechnet.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>The examples were trained by Seula on Fashion-MNIST (Zalando SE, MIT licence).</source>
        <translation>Die Demos wurden mit Seula auf Fashion-MNIST trainiert (Zalando SE, MIT-Lizenz).</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>Run the example: %1</source>
        <translation>Demo starten: %1</translation>
    </message>
    <message>
        <source>Open the Inspector</source>
        <translation>Inspektor öffnen</translation>
    </message>
    <message>
        <source>One flip, up close</source>
        <translation>Ein Bitflip im Detail</translation>
    </message>
    <message>
        <source>Click the bits of a weight, and see the logits leave the pattern of their class.</source>
        <translation>Klicken Sie auf die Bits eines Gewichts und sehen Sie, wie die Logits das Muster ihrer Klasse verlassen.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Your own network</source>
        <translation>Ihr eigenes Netz</translation>
    </message>
    <message>
        <source>Drop a model and its data here: ONNX, TorchScript, .pt2 or weights, and a folder of images, arrays or a table. C programs, campaign files and databases open too.</source>
        <translation>Ziehen Sie Modell und Daten hierher: ONNX, TorchScript, .pt2 oder Gewichte, dazu Bildordner, Arrays oder eine Tabelle. Auch C-Programme, Kampagnendateien und Datenbanken lassen sich öffnen.</translation>
    </message>
    <message>
        <source>The files that you open will be listed here.</source>
        <translation>Hier erscheinen die Dateien, die Sie öffnen.</translation>
    </message>
</context>
<context>
    <name>seula::StudyPage</name>
    <message>
        <source>&amp;Inspect trials</source>
        <translation>&amp;Versuche zeigen</translation>
    </message>
    <message>
        <source>&amp;Assess safety</source>
        <translation>Si&amp;cherheit bewerten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Alle Versuche</translation>
    </message>
    <message>
        <source>Choose a finished resiliency campaign, enter the memory&apos;s upset rate and your budget, and press Run.</source>
        <translation>Wählen Sie eine abgeschlossene Resilienzkampagne, geben Sie die Upset-Rate des Speichers und Ihr Budget ein und klicken Sie auf „Starten“.</translation>
    </message>
    <message>
        <source>Fill in the form and press Run, or open a stored campaign on the Campaigns page.</source>
        <translation>Füllen Sie das Formular aus und klicken Sie auf „Starten“, oder öffnen Sie eine gespeicherte Kampagne auf der Seite „Kampagnen“.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Correct this and press Run again.</source>
        <translation>Korrigieren Sie dies und klicken Sie erneut auf „Starten“.</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>LaTeX table (*.tex)</source>
        <translation>LaTeX-Tabelle (*.tex)</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Campaign %1 · %2 · %3 · %4</source>
        <translation>Kampagne %1 · %2 · %3 · %4</translation>
    </message>
    <message>
        <source>Compiles and runs the program, confined</source>
        <translation>Kompiliert das Programm und führt es isoliert aus</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>Dauer wird geschätzt…</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
</context>
<context>
    <name>seula::ThresholdBar</name>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>For a share of false alarms, each fold takes its own threshold from its validation images. The best fold&apos;s is shown.</source>
        <translation>Für einen Anteil an Fehlalarmen bestimmt jeder Fold seine eigene Schwelle aus seinen Validierungsbildern. Angezeigt wird die des besten Folds.</translation>
    </message>
    <message>
        <source>Threshold as log-odds</source>
        <translation>Schwelle als Log-Odds</translation>
    </message>
    <message>
        <source>The log-odds of an error above which the alarm is raised. You can also drag the line in the chart.</source>
        <translation>Die Log-Odds einer Fehlantwort, oberhalb derer der Alarm ausgelöst wird. Sie können auch die Linie in der Abbildung ziehen.</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>Sch&amp;welle</translation>
    </message>
    <message>
        <source>Try it in a BER s&amp;weep</source>
        <translation>Im &amp;BER-Sweep testen</translation>
    </message>
    <message>
        <source>A sigmoid of 0.5, as in the paper</source>
        <translation>Sigmoid von 0,5, wie im Paper</translation>
    </message>
    <message>
        <source>%1 false alarms</source>
        <translation>%1 Fehlalarme</translation>
    </message>
</context>
<context>
    <name>seula::TrialTable</name>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
</context>
<context>
    <name>seula::TrialsPanel</name>
    <message>
        <source>Only f&amp;ailures</source>
        <translation>Nur &amp;Ausfälle</translation>
    </message>
    <message>
        <source>Campaign %1 · %2
%3</source>
        <translation>Kampagne %1 · %2
%3</translation>
    </message>
    <message>
        <source>Click a cell, a bar or a point in a campaign&apos;s charts, and its trials are listed here.</source>
        <translation>Klicken Sie in den Abbildungen einer Kampagne auf eine Zelle, einen Balken oder einen Punkt, um hier die Versuche aufzulisten.</translation>
    </message>
    <message>
        <source>Listing…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Trials: %1, of which the first %2 are listed</source>
        <translation>Versuche: %1, davon die ersten %2 aufgelistet</translation>
    </message>
    <message>
        <source>Trials: %1</source>
        <translation>Versuche: %1</translation>
    </message>
</context>
<context>
    <name>seula::Tutor</name>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
</context>
<context>
    <name>seula::WordEditor</name>
    <message>
        <source>The word&apos;s bits</source>
        <translation>Die Bits des Worts</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Vorz.</translation>
    </message>
    <message>
        <source>Check bit</source>
        <translation>Prüfbit</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>Bruchteil</translation>
    </message>
    <message>
        <source>Flip bit %1 (%2)</source>
        <translation>Bit %1 kippen (%2)</translation>
    </message>
</context>
<context>
    <name>seula::Workbench</name>
    <message>
        <source>Safety of campaign %1</source>
        <translation>Sicherheit von Kampagne %1</translation>
    </message>
    <message>
        <source>%1: There is no such file.</source>
        <translation>%1: Diese Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Open a model, data, a campaign file or a database</source>
        <translation>Modell, Daten, Kampagnendatei oder Datenbank öffnen</translation>
    </message>
    <message>
        <source>Let the running campaign finish, or cancel it, before opening another database.</source>
        <translation>Warten Sie das Ende der laufenden Kampagne ab oder brechen Sie sie ab, bevor Sie eine andere Datenbank öffnen.</translation>
    </message>
</context>
</TS>
