#include "editor/cli/command.h"
#include "editor/cli/sweep_report.h"
#include "editor/cli/terminal.h"
#include "editor/drawing/contact_sheet.h"
#include "editor/drawing/layout_formats.h"
#include "editor/host/files.h"
#include "editor/pixels/image_encoding.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

#include <fmt/format.h>

namespace warren::cli {
namespace {

class SweepCommand {
public:
    explicit SweepCommand(CLI::App& command) {
        common_.addProject(command);
        common_.addSeeds(command)->required();
        CLI::Option* json = command.add_flag("--json", json_, "Print every seed and then the summary, as JSON");
        command.add_flag("--csv", csv_, "Print every seed as a row of CSV")->excludes(json);
        command.add_flag("--summary", summaryOnly_, "With --json or --csv, print the summary alone");
        CLI::Option* sheet =
            command
                .add_option("--sheet", sheetFile_,
                            fmt::format("Write a contact sheet of the first {} seeds", ContactSheet::mostSeeds))
                ->type_name("FILE.png");
        command.add_flag("--dark", dark_, "Draw the sheet in the dark colours")->needs(sheet);
    }

    ExitStatus run() const {
        checkSheetFile();
        Project project = common_.project();
        // Like reading the file, loading plugins is no part of the time taken to prepare.
        installedRegistry();
        const Stopwatch stopwatch;
        const Generator generator = common_.generatorFor(std::move(project));
        const double prepareMilliseconds = stopwatch.milliseconds();

        const auto application = sheetFile_ ? applicationForPictures() : nullptr;
        std::optional<ContactSheet> sheet;
        if (sheetFile_) {
            sheet.emplace(generator.project(), *common_.seeds, dark_ ? MapPalette::dark() : MapPalette::light());
        }
        printResult(opening(prepareMilliseconds));
        const SweepSummary summary = sweepSeeds(generator, sheet);
        printResult(closing(summary, prepareMilliseconds));
        flushResults();
        const ExitStatus layouts = reportFailures(common_.file, summary);
        const ExitStatus verdicts = reportUnsafe(common_.file, summary);
        if (sheet) {
            writeSheet(*sheet);
        }
        return std::max(layouts, verdicts);
    }

private:
    bool printsRows() const { return (json_ || csv_) && !summaryOnly_; }

    /// Before the work, which may be long.
    void checkSheetFile() const {
        if (!sheetFile_) {
            return;
        }
        const QString path = QString::fromStdString(*sheetFile_);
        if (layoutFormatOf(path) != LayoutFormat::Png) {
            throw Refusal(fmt::format("{}: the name of a contact sheet must end in .png", *sheetFile_));
        }
        if (!QFileInfo(path).dir().exists()) {
            throw Refusal(fmt::format("{}: its folder does not exist", *sheetFile_));
        }
    }

    std::string opening(double prepareMilliseconds) const {
        if (json_) {
            return fmt::format("{{\n  \"prepare_ms\": {:.6f},{}", prepareMilliseconds,
                               printsRows() ? "\n  \"runs\": [" : "");
        }
        return printsRows() ? runCsvHeading() : "";
    }

    std::string closing(const SweepSummary& summary, double prepareMilliseconds) const {
        if (json_) {
            return fmt::format("{}\n  {}\n}}\n", printsRows() ? "\n  ]," : "", summaryJson(summary));
        }
        if (csv_) {
            return printsRows() ? "" : summaryCsv(summary);
        }
        return summaryTable(summary, prepareMilliseconds);
    }

    SweepSummary sweepSeeds(const Generator& generator, std::optional<ContactSheet>& sheet) const {
        // Rows reach a pipe as they come, without a system call for each quick one.
        constexpr double flushMilliseconds = 20;
        SweepSummary summary(generator.project());
        ProgressLine line(printsRows());
        Stopwatch sinceFlush;
        const auto onRun = [&](const SeedRun& run) {
            if (printsRows()) {
                printResult(csv_ ? runCsv(run) : (summary.seedCount() > 0 ? ",\n    " : "\n    ") + runJson(run));
                if (sinceFlush.milliseconds() >= flushMilliseconds) {
                    flushResults();
                    sinceFlush = {};
                }
            }
            summary.add(run);
            if (sheet) {
                sheet->add(run);
            }
            line.showSeeds(run.seed, *common_.seeds);
        };
        sweep(generator, *common_.seeds, common_.jobs, common_.control(), onRun,
              [&](const SeedRun& run) { return sheet && sheet->shows(run.seed); });
        return summary;
    }

    void writeSheet(ContactSheet& sheet) const {
        orRefuse(writeFile(QString::fromStdString(*sheetFile_), QByteArray::fromStdString(pngOf(sheet.takeImage()))));
        if (!sheet.shows(common_.seeds->last)) {
            printMessage(fmt::format("warren: {} shows only the first {} seeds", *sheetFile_, ContactSheet::mostSeeds));
        }
    }

    CommonArguments common_;
    bool json_ = false;
    bool csv_ = false;
    bool summaryOnly_ = false;
    std::optional<std::string> sheetFile_;
    bool dark_ = false;
};

} // namespace

Command addSweep(CLI::App& app) {
    return commandOf<SweepCommand>(*app.add_subcommand(
        "sweep", "Generate many seeds, and report their verdicts, measures, template use and fixture rates"));
}

} // namespace warren::cli
