<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message>
        <source>Interrupted. What was done is stored; &quot;seula resume %1&quot; goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1 has no figure &quot;%2&quot;.%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seula: The window needs a display. The commands do not; see seula --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seula shows how a neural network fails when bits flip. Without a command it opens its window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model, data, a campaign file or a database to open in the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database of campaigns; without it, your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers, parameters, bits and hash of a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .onnx or .safetensors file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a campaign file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .toml file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference engine runs the whole network for every trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with a campaign that did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the stored campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A campaign&apos;s finding, summary and inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a table as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One that &quot;show&quot; lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An .svg, .pdf, .png or .csv file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also --db FILE and --json; see seula --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: cpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MiB for fault-free activations. Default: 96 a core, at least 1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file.%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1: %2%, about %3 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1: %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits of weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1, &quot;%2&quot; (%3): %4 after %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle: no failure seen, upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A figure&apos;s file name must end in .svg, .pdf, .png or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No failure seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No failure seen (below %1)
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2
Interval: %3
%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seula %1, %2 engine, seed %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file (Alt+Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal for each cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CNN, three convolutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MLP, five layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resiliency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform over bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the campaign is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ONNX file, or weights that Seula trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.onnx or .safetensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IDX images, a CIFAR batch, or an .npz with x and y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IDX, CIFAR or .npz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An IDX file of labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only this many, from the start of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracted after bytes are scaled to 0..1: one number, or one a channel, such as 0.49, 0.48, 0.45.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, or as trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Std</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one a channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names with semicolons between them, or a file with one name a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the model or data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the targets are stored. Type any qM.N for fixed point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters that faults hit, and that the format applies to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV file with the columns layer, index and bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform gives the overall rate soonest. Equal effort for each cell gives an even heatmap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when the overall failure rate is known to within this many percentage points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of every interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The architecture to train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes through the training samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .safetensors file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start; it falls to zero along a cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples kept aside to measure accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at least %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be at most %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown in a %2 campaign.%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not valid TOML: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;kind&quot; is missing; it belongs at the top, as in kind = &quot;resiliency&quot;. The file has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 campaign needs the key &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1 has no table &quot;%2&quot;.%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 has changed since the campaign began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault list %1 has changed since the campaign began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data set %1 has changed since the campaign began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its SHA-256 was %2 and is %3. Put the earlier file back, or start a new campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no kind of campaign &quot;%1&quot;.%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated or not a CIFAR batch: its %1 bytes are not whole records of a label and 3,072 pixel values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The IDX file with its labels was not found beside it. Name that file in data.labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 samples, but labels of shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels must be class numbers from 0, or one-hot rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of data file is not supported. Seula reads IDX (plain or gzip), CIFAR .bin and .npz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds an array of shape %1, not a set of samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Sample %2 holds NaN or infinite values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 has %3 numbers, but the samples have the shape %4. Give one number, or one a channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The data has samples of shape %2, but the model takes the shape %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Sample %2 has the label %3, but the model&apos;s classes are 0 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file expands to more than %1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gzip file is truncated or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated or not an IDX file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not an .npz archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array has the type &quot;%1&quot;, not plain numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has no array x; it holds %1. Save it with numpy.savez(file, x=samples, y=labels).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the network as ONNX, for example with torch.onnx.export(model.eval(), (example,), &quot;model.onnx&quot;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds weights, but does not say which network they belong to. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lacks the tensor %1 of shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s description of its network is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of model file is not supported. Seula opens .onnx files, and .safetensors files that it trained. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated: it names no ONNX opset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model uses ONNX opset %1. Convert it to %2 or later with onnx.version_converter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model uses operators that are not supported: %1. Export it without them; a quantised model works if you export its float version and choose the format in Seula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seula needs a network with one input and one output. This one has %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes integers. Seula needs a floating-point input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; needs a batch axis, and fixed sizes on the others. Export it that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that Seula computes gives the value &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not an ONNX model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input number %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its input number %1 must not depend on the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is invalid or not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors of the type %1 are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model keeps weights outside its own folder. Put the file beside the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not a safetensors file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored trials of fault set %1 do not add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This database belongs to another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Seula wrote this database (format %1; this one reads %2). Please update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The database cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: There is no such database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1 is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: There is no campaign %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sample has run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples have run. Without labels there is no accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without faults, the network gets %1 of %2 samples right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault-free accuracy by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault list has no header with the columns Layer, TensorIndex and Bit (or layer, index and bit).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is not a whole number from 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index &quot;%1&quot; does not fit the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index %1: its position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more cells than the header has. An index with commas needs quotes around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no layer &quot;%1&quot;.%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the kinds of parameter in faults.targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault list has no rows below its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trial has finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far, %1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling by cells needs a trial for each of the %1 cells, but study.trials is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No flip caused a failure in %1 trials: the failure rate is below %2 (%3 interval).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random flip fails %1 of inferences (%2 interval: %3, from %4 trials).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit (0 is the least significant)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate by layer and bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate by layer and class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate by layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rate by bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.classes has %1 names, but there are %2 classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Training needs at least two samples, with labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study.output must end in .safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Its folder does not exist or cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This file exists, and Seula did not train it. Choose another study.output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest label is %1. Labels must count from 0 and stay below %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss is no longer finite. Lower study.learning_rate, or normalise the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After epoch %1, the network gets %2 of %3 held-out samples right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No epoch has finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy (nats)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such file. It does not exist, or it was moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSL offers no SHA-256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; (%2) cannot be computed: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network cannot run in batches: its shapes or its result for a sample depend on the batch size. Export it in evaluation mode, with the batch on the first axis. Transformers are not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network&apos;s output has the shape %1. Seula needs a classifier, with one score for each of two or more classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no architecture &quot;%1&quot;. Choose cnn or mlp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The architecture %1 needs images of at least 8x8 pixels, but the samples are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no number format &quot;%1&quot;. Choose fp32, fp16, bf16, int8, int8-channel, or qM.N with 2 to 32 bits in all, such as q6.10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no parameters of the kinds that faults.targets names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter %1 already holds NaN or infinite values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without any fault, the network&apos;s output for sample %1 is NaN or infinite. Check the data, its mean and std, and the number format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; is not available. It needs a GPU and a build against a CUDA LibTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor has the impossible shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is truncated or damaged: a tensor of shape %1 needs %2 bytes, and there are %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::CampaignDetails</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it rests on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put its settings into the form, to change and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete campaign %1, &quot;%2&quot;, with all its results? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::CampaignsPage</name>
    <message>
        <source>Search names, notes, kinds and models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No campaigns yet. Run an example on the Start page; it will be kept in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::FigureView</name>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or export this chart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%, about %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No campaign is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 waiting)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model, data, a campaign file or a database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save campaign file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Seula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Seula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seula %1 shows how a neural network fails when bits flip.

It is free software under the GNU General Public License, version 3.

The examples use Fashion-MNIST, © 2017 Zalando SE, under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign file (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::ModelPage</name>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study its resiliency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a model on the left, drop one on the window, or run an example on the Start page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input %1 · %2 classes · %3 parameters · %4 bits, %5 of them targets
SHA-256 %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose data to see the fault-free accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the fault-free accuracy…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::Notice</name>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::ResultsView</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::SettingsForm</name>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::StartPage</name>
    <message>
        <source>A convolutional network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three convolutions and two linear layers that sort pictures of clothes. See which of their bits matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A multilayer perceptron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five linear layers on the same pictures, stored in Q6.10 fixed point. Its weak bits are others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does your network fail when a bit flips?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One click runs a real campaign: hundreds of thousands of flips, each replayed exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The examples were trained by Seula on Fashion-MNIST (Zalando SE, MIT licence).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model, data, a campaign file or a database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop an ONNX model and its data here, or a campaign file, or a database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that you open will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::StudyPage</name>
    <message>
        <source>Export table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the form and press Run, or open a stored campaign on the Campaigns page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct this and press Run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1 · %2 · %3 · %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>seula::Workbench</name>
    <message>
        <source>%1: There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the running campaign finish, or cancel it, before opening another database.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
