#include "core/art/art_faults.h"
#include "core/problems/wording.h"
#include "core/sweep/sweep_summary.h"
#include "editor/cli/command.h"
#include "editor/cli/terminal.h"
#include "editor/drawing/layout_formats.h"
#include "editor/host/files.h"
#include "editor/pixels/sheet_files.h"

#include <QDir>
#include <QGuiApplication>

namespace warren::cli {
namespace {

class GenerateCommand {
public:
    explicit GenerateCommand(CLI::App& command) {
        common_.addProject(command);
        CLI::Option* seed = common_.addSeed(command);
        CLI::Option* output =
            command.add_option("-o,--output", output_, "A .json, .png or .svg file; with --seeds, a folder")
                ->type_name("OUT");
        common_.addSeeds(command)->excludes(seed)->needs(output);
        const std::vector<std::string> formats(keywords<LayoutFormat>.begin(), keywords<LayoutFormat>.end());
        command.add_option("--format", format_, "For a folder or standard output (default: json)")
            ->check(CLI::IsMember(formats))
            ->type_name("");
        command.add_option("--floor", floor_, "Draw only this floor")->type_name("ID")->group("Pictures");
        command.add_option("--tile-size", picture_.tileSize, "Pixels a tile (default: 20, less for a large PNG)")
            ->check(CLI::Range(1, 256).description(""))
            ->type_name("N")
            ->group("Pictures");
        std::vector<std::string> overlays(keywords<Overlay>.begin(), keywords<Overlay>.end());
        overlays.insert(overlays.end(), {"usual", "all", "none"});
        command
            .add_option_function<std::vector<std::string>>(
                "--overlays", [this](const auto& words) { overlays_ = overlaysNamed(words); },
                "What to draw over the map, with commas (default: usual, which is all but order, route and scenes)")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->check(CLI::IsMember(overlays))
            ->type_name("")
            ->group("Pictures");
        command.add_flag_callback(
                   "--dark", [this] { picture_.palette = MapPalette::dark(); }, "Use the dark colours")
            ->group("Pictures");
        command.add_flag("--art", picture_.showsArt, "Draw the tiles that a game would, not the schematic")
            ->group("Pictures");
    }

    ExitStatus run() {
        const LayoutFormat format = chosenFormat();
        const Generator generator = common_.generatorFor(common_.project());
        chooseFloor(generator.project(), format);
        picture_.overlays = overlays_.value_or(picture_.showsArt ? OverlaySet() : usualOverlays());
        if (picture_.showsArt) {
            printProblems(common_.file, artFaults(generator.project()));
            printProblems(common_.file, imageProblems(generator.project()));
        }
        const auto application = format == LayoutFormat::Json ? nullptr : applicationForPictures();
        return common_.seeds ? writeMany(generator, format) : writeOne(generator, format);
    }

private:
    LayoutFormat chosenFormat() const {
        const auto named = layoutFormatOf("." + QString::fromStdString(format_));
        if (output_.empty() || common_.seeds) {
            return named.value_or(LayoutFormat::Json);
        }
        const auto byEnding = layoutFormatOf(QString::fromStdString(output_));
        if (!byEnding || byEnding != named.value_or(*byEnding)) {
            throw Refusal(
                fmt::format("{}: the name must end in {}", output_, named ? "." + format_ : ".json, .png or .svg"));
        }
        return *byEnding;
    }

    void chooseFloor(const Project& project, LayoutFormat format) {
        if (floor_.empty()) {
            return;
        }
        if (format == LayoutFormat::Json) {
            throw Refusal("--floor is for pictures; a layout file holds every floor");
        }
        picture_.floor = indexOf(project.floors, FloorId(floor_));
        if (!picture_.floor) {
            std::vector<FloorId> floors;
            std::ranges::transform(project.floors, std::back_inserter(floors), [](const auto& f) { return f->id; });
            throw Refusal(fmt::format("{} has no floor '{}', only {}", common_.file, floor_, listed(floors)));
        }
    }

    ExitStatus writeOne(const Generator& generator, LayoutFormat format) const {
        const Outcome outcome =
            generateWatched(generator, common_.seed.value_or(generator.project().seed), common_.control());
        printSeedProblems(common_.file, outcome);
        if (outcome.status != LayoutStatus::Found) {
            return ExitStatus::Failed;
        }
        const QByteArray bytes = encodeLayout(outcome, format, picture_);
        if (output_.empty()) {
            printResult({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        } else {
            orRefuse(writeFile(QString::fromStdString(output_), bytes));
        }
        return ExitStatus::Done;
    }

    ExitStatus writeMany(const Generator& generator, LayoutFormat format) const {
        const QString folder = QString::fromStdString(output_);
        if (!QDir().mkpath(folder)) {
            throw Refusal(fmt::format("{}: this folder cannot be made", output_));
        }
        SweepSummary summary(generator.project());
        ProgressLine line;
        sweep(generator, *common_.seeds, common_.jobs, common_.control(), [&](const SeedRun& run) {
            summary.add(run);
            if (run.outcome.status == LayoutStatus::Found) {
                const std::string name = fmt::format("{}.{}", static_cast<std::uint64_t>(run.seed), keywordOf(format));
                orRefuse(writeFile(QDir(folder).filePath(QString::fromStdString(name)),
                                   encodeLayout(run.outcome, format, picture_)));
            }
            line.showSeeds(run.seed, *common_.seeds);
        });
        line.wipe();
        reportUnsafe(common_.file, summary);
        return reportFailures(common_.file, summary);
    }

    CommonArguments common_;
    std::string output_;
    std::string format_;
    std::string floor_;
    std::optional<OverlaySet> overlays_;
    PictureOptions picture_;
};

} // namespace

Command addGenerate(CLI::App& app) {
    return commandOf<GenerateCommand>(*app.add_subcommand("generate", "Write a seed's floors as JSON, PNG or SVG"));
}

} // namespace warren::cli
