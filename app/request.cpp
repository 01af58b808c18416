#include "app/request.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>
#include <ranges>

#include "core/campaign/shard.h"
#include "core/store/store.h"
#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

class Parser {
 public:
  Parser()
      : app_(Text::tr("Seula shows how a neural network fails when bits flip. Without a command it opens its "
                      "window.")
                 .toStdString(),
             "seula") {
    app_.set_version_flag("--version", "seula " SEULA_VERSION);
    app_.require_subcommand(0, 1);
    app_.fallthrough();  // --db and --json may follow the command
    text(&app_, "FILE", request_.file,
         Text::tr("A model, data, a campaign file or a database to open in the window"));
    text(&app_, "--db", request_.database, Text::tr("The database of campaigns; without it, your own"));
    app_.add_flag("--json", request_.json, Text::tr("Print one JSON document").toStdString());
    text(&app_, "--language", request_.language,
         Text::tr("Default: the one chosen in the window, or the system's"))
        ->check(CLI::IsMember(languageNames | std::views::transform(&QString::toStdString) |
                              std::ranges::to<std::vector>()));

    text(command("inspect", Text::tr("Layers, parameters, bits and hash of a model")), "MODEL", request_.file,
         Text::tr("ONNX, TorchScript, .pt2, .safetensors or .pth"))
        ->required();
    CLI::App* run = withCampaign(command("run", Text::tr("Run a campaign file")));
    text(run, "--shard", request_.shard, Text::tr("Run only part I of N, counted from 0"))
        ->type_name("I/N")
        ->check([](const std::string& value) {
          return Shard::parse(asText(value))
                     ? std::string()
                     : filled(Text::tr("Write I/N, with I from 0 to N - 1 and N at most %1."), Shard::most)
                           .toStdString();
        });
    addClusterCommands();
    addEngineOptions(withId(command("resume", Text::tr("Go on with a campaign that did not finish"))));
    texts(withId(command("relink", Text::tr("Find a campaign's moved inputs again, by their hashes"))),
          "PLACE", request_.files, Text::tr("The files, or folders that hold them"))
        ->required();
    command("list", Text::tr("List the stored campaigns"));
    withId(command("show", Text::tr("A campaign's finding, summary and inputs")));
    CLI::App* save = withId(command("export", Text::tr("Print a table as CSV, or save it or another file")));
    text(save, "TABLE", request_.name, Text::tr("A table or a file that \"show\" lists"))->required();
    text(save, "-o,--output", request_.output, Text::tr("Where to save it; a table in a .tex file is LaTeX"));
    text(save, "--scheme", request_.choice.scheme,
         Text::tr("Whose masks, tuned network or hardened program. Default: the leading one's"));
    addThreshold(save, "--false-alarms", Threshold::Kind::FalseAlarms,
                 Text::tr("For a supervisor: the share of fault-free inputs that may raise an alarm"))
        ->check(CLI::Range(0.0, 1.0))
        ->excludes(addThreshold(save, "--threshold", Threshold::Kind::Score,
                                Text::tr("For a supervisor: the log-odds above which it raises an alarm"))
                       ->check(CLI::Range(-1e6, 1e6)));
    CLI::App* forest =
        command("forest", Text::tr("Train a forest on the instructions that campaigns have measured"));
    forest->add_option("ID", request_.ids, Text::tr("Their numbers").toStdString())->required();
    text(forest, "-o,--output", request_.output, Text::tr("The .json file for study.forest"))->required();
    addFigureCommand();
    addDocumentCommands();
  }

  std::variant<Request, ExitStatus> parse(int count, char** words) {
    try {
      app_.parse(count, words);
      checkWindowFile();
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Done : WrongUsage;
    }
    if (request_.database.isEmpty()) request_.database = Store::defaultPath();
    return request_;
  }

 private:
  CLI::App* command(const std::string& name, const QString& description) {
    commands_ << asText(name);
    CLI::App* added = app_.add_subcommand(name, description.toStdString());
    added->footer(Text::tr("Also --db FILE and --json; see seula --help.").toStdString());
    return added->callback([this, name] { request_.command = asText(name); });
  }

  static CLI::Option* text(CLI::App* app, const std::string& name, QString& target,
                           const QString& description) {
    return app->add_option_function<std::string>(
        name, [&target](const std::string& value) { target = asText(value); }, description.toStdString());
  }

  static CLI::Option* texts(CLI::App* app, const std::string& name, QStringList& target,
                            const QString& description) {
    const auto add = [&target](const std::vector<std::string>& values) {
      for (const std::string& value : values) target << asText(value);
    };
    return app->add_option_function<std::vector<std::string>>(name, add, description.toStdString());
  }

  CLI::App* withCampaign(CLI::App* app) {
    text(app, "CAMPAIGN", request_.file, Text::tr("A .toml file"))->required();
    addEngineOptions(app);
    app->add_option_function<std::string>(
           "--engine",
           [this](const std::string& name) {
             request_.engine.kind = name == "fast" ? EngineKind::Fast : EngineKind::Reference;
           },
           Text::tr("The reference engine runs the whole network for every trial").toStdString())
        ->check(CLI::IsMember({"fast", "reference"}));
    return app;
  }

  void addFigureCommand() {
    CLI::App* figure =
        withId(command("figure", Text::tr("Save a figure, in the style that is stored with the campaign")));
    text(figure, "NAME", request_.name, Text::tr("One that \"show\" lists"))->required();
    text(figure, "-o,--output", request_.output,
         Text::tr("A picture (.svg, .pdf, .png), its data (.csv, .tex) or its caption (.txt)"))
        ->required();
    const auto option = [&]<typename Value>(const std::string& name, Value FigureStyle::* member,
                                            const QString& description) {
      const auto take = [this, member](const Value& value) {
        request_.restyling.emplace_back([=](FigureStyle& style) { style.*member = value; });
      };
      if constexpr (std::is_same_v<Value, bool>) {
        return figure->add_flag_function(
            name, [take](std::int64_t count) { take(count > 0); }, description.toStdString());
      } else if constexpr (std::is_same_v<Value, QString>) {
        return figure->add_option_function<std::string>(
            name, [take](const std::string& value) { take(asText(value)); }, description.toStdString());
      } else {
        return figure->add_option_function<Value>(name, take, description.toStdString());
      }
    };
    figure->add_flag_callback(
        "--reset", [this] { request_.restyling.emplace_back([](FigureStyle& style) { style = {}; }); },
        Text::tr("Start from the default style, not the stored one").toStdString());
    const CLI::Range side(FigureStyle::leastSide, FigureStyle::mostSide);
    option("--width", &FigureStyle::width, Text::tr("In mm. Default: 200"))->check(side);
    option("--height", &FigureStyle::height, Text::tr("In mm. Default: what it needs"))->check(side);
    option("--font", &FigureStyle::font, Text::tr("An installed family"));
    option("--font-size", &FigureStyle::fontSize, Text::tr("In points. Default: 9"))
        ->check(CLI::Range(FigureStyle::leastFontSize, FigureStyle::mostFontSize));
    option("--greyscale,!--colour", &FigureStyle::isGrey, Text::tr("Default: colour"));
    option("--titles,!--no-titles", &FigureStyle::showsTitles, Text::tr("Default: with titles"));
    option("--dpi", &FigureStyle::dpi, Text::tr("Of a PNG. Default: 300"))
        ->check(CLI::Range(FigureStyle::leastDpi, FigureStyle::mostDpi));
    option("--with", &FigureStyle::overlays, Text::tr("Other campaigns to lay over it, such as 2,3"))
        ->delimiter(',')
        ->allow_extra_args(false);
    addPanelOption(figure);
    option("--columns", &FigureStyle::columns, Text::tr("Of the panels. Default: 1"))
        ->check(CLI::Range(1, FigureStyle::mostColumns));
    option("--shared-scales,!--own-scales", &FigureStyle::sharesScales, Text::tr("Default: shared"));
    figure->add_flag("--keep", request_.keepsStyle,
                     Text::tr("Store this style with the campaign").toStdString());
    figure->add_option("--fault-set", request_.trial.faultSet,
                       Text::tr("For a trial's figures. Default: the first that fails").toStdString());
    figure->add_option("--sample", request_.trial.sample,
                       Text::tr("For a trial's figures, counted from 0").toStdString());
  }

  void addPanelOption(CLI::App* figure) {
    const auto take = [this](const std::vector<std::string>& values) {
      std::vector<FigureStyle::Panel> panels;
      for (const std::string& value : values) {
        const QStringList parts = asText(value).split(':');
        const CampaignId id = parts.front().toLongLong();
        if (parts.size() != 2 || id < 1)
          throw CLI::ValidationError(
              "--panel", Text::tr("Write a campaign and a figure, as in 2:heatmap.").toStdString());
        panels.push_back({id == request_.id ? 0 : id, parts.back()});
      }
      request_.restyling.emplace_back([panels](FigureStyle& style) { style.panels = panels; });
    };
    figure
        ->add_option_function<std::vector<std::string>>(
            "--panel", take,
            Text::tr("Another figure beside it, such as 2:heatmap; may be repeated").toStdString())
        ->delimiter(',')
        ->allow_extra_args(false);
  }

  void addDocumentCommands() {
    CLI::App* report = command("report", Text::tr("Write one document on some campaigns"));
    report->add_option("ID", request_.ids, Text::tr("Their numbers").toStdString())->required();
    text(report, "-o,--output", request_.output, Text::tr("A .pdf or .html file"))->required();
    CLI::App* test = command("selftest", Text::tr("Check this installation against known answers"));
    text(test, "-o,--output", request_.output, Text::tr("A .pdf or .html file"));
    addDeviceOption(test);
  }

  void addDeviceOption(CLI::App* app) {
    app->add_option("--device", request_.engine.device, Text::tr("Default: cpu").toStdString())
        ->check(CLI::IsMember({"cpu", "cuda"}));
  }

  void addClusterCommands() {
    texts(command("merge", Text::tr("Join the shards of a campaign into one")), "DATABASE", request_.files,
          Text::tr("The shards' databases"))
        ->required();
    CLI::App* submit =
        withCampaign(command("submit", Text::tr("Run a campaign on Slurm, in shards that are then merged")));
    submit->preparse_callback(
        [this](std::size_t) { request_.engine = {}; });  // this machine is not the nodes
    submit->get_option("--threads")->description(Text::tr("For each shard. Default: 1").toStdString());
    submit->get_option("--memory")
        ->description(Text::tr("MiB for each shard's fault-free activations. Default: 1024").toStdString());
    submit->add_option("--shards", request_.shards, Text::tr("How many jobs").toStdString())
        ->required()
        ->check(CLI::Range(std::int64_t{1}, Shard::most));
    texts(submit, "--sbatch", request_.sbatchOptions,
          Text::tr("An option for sbatch, as in --sbatch=--time=2:00:00; may be repeated"))
        ->allow_extra_args(false);
  }

  CLI::App* withId(CLI::App* app) {
    app->add_option("ID", request_.id, Text::tr("The campaign's number").toStdString())->required();
    return app;
  }

  CLI::Option* addThreshold(CLI::App* app, const std::string& name, Threshold::Kind kind,
                            const QString& description) {
    return app->add_option_function<double>(
        name, [this, kind](double value) { request_.choice.threshold = {kind, value}; },
        description.toStdString());
  }

  void addEngineOptions(CLI::App* app) {
    app->add_option("--threads", request_.engine.threads, Text::tr("Default: all").toStdString())
        ->check(CLI::Range(1, 4096));
    addDeviceOption(app);
    app->add_option_function<std::int64_t>(
           "--memory", [this](std::int64_t mebibytes) { request_.engine.memoryBytes = mebibytes << 20; },
           Text::tr("MiB for fault-free activations. Default: 96 a core, at least 1024").toStdString())
        ->check(CLI::Range(1, 1 << 24));
  }

  // A misspelt command must not open a window.
  void checkWindowFile() const {
    if (app_.count("FILE") == 0) return;
    if (!request_.command.isEmpty()) throw CLI::ExtrasError({app_.get_option("FILE")->as<std::string>()});
    if (QFileInfo::exists(request_.file)) return;
    throw CLI::ValidationError(filled(Text::tr("\"%1\" is neither a command nor a file.%2"), request_.file,
                                      suggestion(request_.file, commands_))
                                   .toStdString());
  }

  CLI::App app_;
  Request request_;
  QStringList commands_;
};

}  // namespace

std::variant<Request, ExitStatus> parseCommandLine(int count, char** words) {
  return Parser().parse(count, words);
}

}  // namespace seula
