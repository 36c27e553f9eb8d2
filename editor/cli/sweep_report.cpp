#include "editor/cli/sweep_report.h"

#include "core/sweep/sweep_wording.h"
#include "editor/drawing/printable.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace warren::cli {
namespace {

/// A designer's name, unable to move the cursor or begin a line of its own.
std::string forTerminal(const std::string& name) {
    return printable(name).toStdString();
}

std::string resultLines(const SweepSummary& summary) {
    std::string lines = fmt::format("{:<18}{:>10}\n", "Seeds", summary.seedCount());
    const auto add = [&](std::string_view name, std::uint64_t count) {
        lines += fmt::format("{:<18}{:>10}{:>9}\n", name, count, percentText(shareOf(count, summary.seedCount())));
    };
    add("Laid out", summary.laidOutCount());
    add(labelOf(SeedResult::Failed), summary.failureCount());
    for (const SeedResult result : allSeedResults) {
        if (result != SeedResult::Failed && summary.countOf(result) > 0) {
            add(labelOf(result), summary.countOf(result));
        }
    }
    return lines;
}

std::string histogramLines(Measure measure, const Histogram& histogram) {
    constexpr std::size_t mostBars = 10;
    constexpr std::uint64_t longestBar = 40;
    if (histogram.count() == 0) {
        return {};
    }
    std::string lines =
        fmt::format("\n{} ({}): least {}, mean {:.1f}, greatest {}\n", labelOf(measure), unitOf(measure),
                    groupedDigits(histogram.least()), histogram.mean(), groupedDigits(histogram.greatest()));
    const std::vector<Histogram::Bin> bars = histogram.bars(mostBars);
    const std::uint64_t tallest = std::ranges::max(bars, {}, &Histogram::Bin::count).count;
    for (const auto& [values, count] : bars) {
        const std::string bar((count * longestBar + tallest - 1) / tallest, '#');
        lines += fmt::format("{:>18}{:>10}{}{}\n", rangeText(values), count, bar.empty() ? "" : "  ", bar);
    }
    return lines;
}

std::string templateLines(const SweepSummary& summary) {
    std::string lines = fmt::format("\n{:>10}{:>9}{:>9}  Template\n", "Rooms", "Share", "In seeds");
    for (const TemplateUse& use : summary.templates()) {
        lines += fmt::format("{:>10}{:>9}{:>9}  {}\n", use.rooms,
                             use.rooms == 0 ? "UNUSED" : percentText(shareOf(use.rooms, summary.roomCount())),
                             percentText(shareOf(use.seeds, summary.laidOutCount())), forTerminal(use.id.text()));
    }
    return lines;
}

std::string fixtureLines(const SweepSummary& summary) {
    std::string lines;
    for (const FixtureRate& rate : summary.fixtures()) {
        if (lines.empty()) {
            lines = fmt::format("\n{:<18}{:>10}{:>12}  Floor\n", "Stocking", "Real", "Configured");
        }
        const Stocked what = rate.target.what;
        lines += fmt::format("{:<18}{:>10}{:>12}  {}{}\n", labelOf(what), amountText(what, rate.real()),
                             amountText(what, rate.target.configured), forTerminal(rate.floor.text()),
                             rate.fallsShort() ? "  (falls short)" : "");
    }
    return lines;
}

std::string numberOr(const std::optional<std::uint64_t>& value, std::string_view missing) {
    return value ? std::to_string(*value) : std::string(missing);
}

std::uint64_t seedNumber(Seed seed) {
    return static_cast<std::uint64_t>(seed);
}

std::string seedsJson(const std::vector<Seed>& seeds) {
    return nlohmann::json(seeds).dump();
}

/// An entry on each line, between `open` and `close`, which stand at `indent`.
std::string jsonBlock(char open, const std::vector<std::string>& entries, char close, std::size_t indent) {
    const std::string line = "\n" + std::string(indent + 2, ' ');
    return entries.empty()
               ? std::string{open, close}
               : fmt::format("{}{}{}\n{:{}}{}", open, line, fmt::join(entries, "," + line), "", indent, close);
}

std::string measureJson(Measure measure, const Histogram& histogram) {
    std::vector<std::string> bins;
    for (const auto& [values, count] : histogram.bins()) {
        bins.push_back(fmt::format(R"({{"from": {}, "to": {}, "count": {}}})", values.from, values.to, count));
    }
    const auto ifAny = [&](auto value) { return histogram.count() > 0 ? fmt::to_string(value) : "null"; };
    return fmt::format(R"("{}": {{"count": {}, "sum": {}, "least": {}, "mean": {}, "greatest": {}, "histogram": {}}})",
                       keywordOf(measure), histogram.count(), histogram.sum(), ifAny(histogram.least()),
                       ifAny(histogram.mean()), ifAny(histogram.greatest()), jsonBlock('[', bins, ']', 6));
}

} // namespace

std::string summaryTable(const SweepSummary& summary, double prepareMilliseconds) {
    std::string table = resultLines(summary);
    for (const auto& [name, time] :
         {std::pair("Preparing", prepareMilliseconds), std::pair("Median layout", summary.millisecondsAt(0.5)),
          std::pair("99 in 100 within", summary.millisecondsAt(0.99)),
          std::pair("Slowest layout", summary.millisecondsAt(1))}) {
        table += fmt::format("{:<18}{:>10.3f} ms\n", name, time);
    }
    for (const Measure measure : allMeasures) {
        table += histogramLines(measure, summary.histogramOf(measure));
    }
    return summary.laidOutCount() == 0 ? table : table + templateLines(summary) + fixtureLines(summary);
}

std::string runJson(const SeedRun& run) {
    std::string json = fmt::format(
        R"({{"seed": {}, "ok": {}, "layout": "{}", "layout_ms": {:.6f}, "verdict": {})", seedNumber(run.seed),
        run.outcome.status == LayoutStatus::Found, keywordOf(run.outcome.status), run.layoutMilliseconds,
        run.outcome.reach ? fmt::format("\"{}\"", keywordOf(run.outcome.reach->verdict)) : "null");
    for (const Measure measure : allMeasures) {
        json += fmt::format(R"(, "{}": {})", keywordOf(measure), numberOr(run.survey.measures[measure], "null"));
    }
    return json + '}';
}

std::string summaryJson(const SweepSummary& summary) {
    std::vector<std::string> results;
    results.reserve(allSeedResults.size());
    for (const SeedResult result : allSeedResults) {
        results.push_back(fmt::format(R"("{}": {{"count": {}, "share": {}}})", keywordOf(result),
                                      summary.countOf(result), shareOf(summary.countOf(result), summary.seedCount())));
    }
    std::vector<std::string> measures;
    measures.reserve(allMeasures.size());
    for (const Measure measure : allMeasures) {
        measures.push_back(measureJson(measure, summary.histogramOf(measure)));
    }
    std::vector<std::string> templates;
    for (const TemplateUse& use : summary.templates()) {
        templates.push_back(fmt::format(R"({{"id": {}, "rooms": {}, "seeds": {}, "unused": {}}})",
                                        nlohmann::json(use.id.text()).dump(), use.rooms, use.seeds, use.rooms == 0));
    }
    std::vector<std::string> fixtures;
    for (const FixtureRate& rate : summary.fixtures()) {
        fixtures.push_back(fmt::format(
            R"({{"floor": {}, "key": "{}", "configured": {}, "real": {}, "placed": {}, "out_of": {}, "falls_short": {}}})",
            nlohmann::json(rate.floor.text()).dump(), keywordOf(rate.target.what), rate.target.configured,
            rate.tally.outOf > 0 ? fmt::to_string(rate.real()) : "null", rate.tally.placed, rate.tally.outOf,
            rate.fallsShort()));
    }
    const std::vector<std::string> members{fmt::format(R"("seeds": {})", summary.seedCount()),
                                           R"("results": )" + jsonBlock('{', results, '}', 4),
                                           R"("first_failed": )" + seedsJson(summary.firstFailures()),
                                           R"("first_not_safe": )" + seedsJson(summary.firstUnsafe()),
                                           R"("measures": )" + jsonBlock('{', measures, '}', 4),
                                           R"("templates": )" + jsonBlock('[', templates, ']', 4),
                                           R"("fixtures": )" + jsonBlock('[', fixtures, ']', 4)};
    return fmt::format(R"("summary": {},{}"times": {{"median_ms": {:.6f}, "p99_ms": {:.6f}, "slowest_ms": {:.6f}}})",
                       jsonBlock('{', members, '}', 2), "\n  ", summary.millisecondsAt(0.5),
                       summary.millisecondsAt(0.99), summary.millisecondsAt(1));
}

std::string runCsvHeading() {
    return fmt::format("seed,ok,layout,verdict,{},layout_ms\n", fmt::join(keywords<Measure>, ","));
}

std::string runCsv(const SeedRun& run) {
    std::string row = fmt::format("{},{},{},{}", seedNumber(run.seed), run.outcome.status == LayoutStatus::Found,
                                  keywordOf(run.outcome.status),
                                  run.outcome.reach ? keywordOf(run.outcome.reach->verdict) : std::string_view());
    for (const Measure measure : allMeasures) {
        row += ',' + numberOr(run.survey.measures[measure], "");
    }
    return row + fmt::format(",{:.6f}\n", run.layoutMilliseconds);
}

std::string summaryCsv(const SweepSummary& summary) {
    std::string csv = "name,count,out_of,value,configured,flag\n";
    // A designer's name always follows a word of ours, so no spreadsheet takes it for a formula, a number or a date.
    const auto add = [&](const std::string& name, std::uint64_t count, std::uint64_t outOf,
                         std::string_view rest = ",") {
        csv += fmt::format("\"{}\",{},{},{},{}\n", boost::replace_all_copy(name, "\"", "\"\""), count, outOf,
                           outOf > 0 ? fmt::to_string(shareOf(count, outOf)) : "", rest);
    };
    for (const SeedResult result : allSeedResults) {
        add(fmt::format("result:{}", keywordOf(result)), summary.countOf(result), summary.seedCount());
    }
    for (const Measure measure : allMeasures) {
        const Histogram& histogram = summary.histogramOf(measure);
        add(fmt::format("mean:{}", keywordOf(measure)), histogram.sum(), histogram.count());
        if (histogram.count() > 0) {
            csv += fmt::format("\"least:{0}\",,,{1},,\n\"greatest:{0}\",,,{2},,\n", keywordOf(measure),
                               histogram.least(), histogram.greatest());
        }
        for (const auto& [values, count] : histogram.bins()) {
            add(fmt::format("histogram:{}:{}..{}", keywordOf(measure), values.from, values.to), count,
                histogram.count());
        }
    }
    for (const TemplateUse& use : summary.templates()) {
        add("template_rooms:" + use.id.text(), use.rooms, summary.roomCount(), use.rooms == 0 ? ",unused" : ",");
        add("template_seeds:" + use.id.text(), use.seeds, summary.laidOutCount());
    }
    for (const FixtureRate& rate : summary.fixtures()) {
        add(fmt::format("fixture:{}:{}", keywordOf(rate.target.what), rate.floor.text()), rate.tally.placed,
            rate.tally.outOf, fmt::format("{},{}", rate.target.configured, rate.fallsShort() ? "falls_short" : ""));
    }
    return csv;
}

} // namespace warren::cli
