#include "editor/sweep/summary_charts.h"

#include "core/sweep/sweep_wording.h"
#include "editor/drawing/printable.h"
#include "editor/forms/qt_text.h"
#include "editor/sweep/sweep_look.h"

#include <numeric>

namespace warren {
namespace {

QString shownShare(std::uint64_t part, std::uint64_t whole) {
    return qtText(percentText(shareOf(part, whole)));
}

/// The floor is named only when several are stocked.
QString fixtureRateName(const SweepSummary& summary, const FixtureRate& rate) {
    const QString name = qtText(labelOf(rate.target.what));
    return summary.fixtures().front().floor == summary.fixtures().back().floor
               ? name
               : name + ", " + printable(rate.floor.text());
}

class ResultChart final : public ShareChart {
public:
    explicit ResultChart(SweepSession& session) : ShareChart(session, "sweep.results") {}

    int barCount() const override { return static_cast<int>(shown_.size()); }

    Row rowNumbered(int bar) const override {
        const SeedResult result = shown_[static_cast<std::size_t>(bar)];
        const std::uint64_t count = summary().countOf(result);
        return {.name = qtText(labelOf(result)),
                .figure = shownNumber(count) + " · " + shownShare(count, summary().seedCount()),
                .tooltip = meaningOfResult(result) + '\n' + tr("Click to show only these."),
                .length = shareOf(count, summary().seedCount()),
                .colour = colourOfResult(result),
                .isFlagged = count > 0 && result != SeedResult::Safe && result != SeedResult::NoVerdict,
                .isPicked = session().seeds().filter().result == result};
    }

protected:
    void follow() override {
        shown_.clear();
        std::ranges::copy_if(allSeedResults, std::back_inserter(shown_), [&](SeedResult result) {
            return summary().countOf(result) > 0 || result == SeedResult::Failed ||
                   (result == SeedResult::Safe && summary().countOf(SeedResult::NoVerdict) == 0);
        });
        setTitle(tr("Verdicts"), {}, tr("How many seeds have each verdict, and how many have no layout."));
    }

    void pick(int bar, bool /*extends*/) override {
        SeedFilter filter = session().seeds().filter();
        const SeedResult result = shown_[static_cast<std::size_t>(bar)];
        filter.result = filter.result == result ? std::nullopt : std::optional(result);
        session().setFilter(filter);
    }

private:
    std::vector<SeedResult> shown_;
};

class TemplateChart final : public ShareChart {
public:
    explicit TemplateChart(SweepSession& session) : ShareChart(session, "sweep.templates") {}

    int barCount() const override { return static_cast<int>(order_.size()); }

    Row rowNumbered(int bar) const override {
        const std::size_t index = order_[static_cast<std::size_t>(bar)];
        const TemplateUse& use = summary().templates()[index];
        const QString name = printable(use.id.text());
        if (use.rooms == 0) {
            return {.name = name,
                    .figure = tr("unused"),
                    .tooltip = tr("No seed of this sweep uses %1.").arg(name),
                    .colour = &Theme::warning,
                    .isFlagged = true,
                    .isPicked = session().seeds().filter().trait == index};
        }
        return {.name = name,
                .figure = shownShare(use.rooms, summary().roomCount()),
                .tooltip =
                    tr("%1 makes %2 of %3 rooms and corridors, and is in %4 of the seeds.\nClick to show only those.")
                        .arg(name, shownNumber(use.rooms), shownNumber(summary().roomCount()),
                             shownShare(use.seeds, summary().laidOutCount())),
                .length = shareOf(use.rooms, mostRooms_),
                .isPicked = session().seeds().filter().trait == index};
    }

protected:
    void follow() override {
        const std::vector<TemplateUse>& uses = summary().templates();
        order_.resize(summary().laidOutCount() > 0 ? uses.size() : 0);
        std::iota(order_.begin(), order_.end(), std::size_t{0});
        const auto used =
            std::ranges::stable_partition(order_, [&](std::size_t index) { return uses[index].rooms == 0; });
        const auto unused = order_.size() - used.size();
        mostRooms_ = uses.empty() ? 0 : std::ranges::max_element(uses, {}, &TemplateUse::rooms)->rooms;
        setTitle(tr("Templates"), unused == 0 ? tr("all used") : tr("%1 unused").arg(unused),
                 tr("Each template's share of all the rooms and corridors."));
    }

    void pick(int bar, bool /*extends*/) override { toggleTrait(order_[static_cast<std::size_t>(bar)]); }

private:
    std::vector<std::size_t> order_;
    std::uint64_t mostRooms_ = 0;
};

class FixtureChart final : public ShareChart {
public:
    explicit FixtureChart(SweepSession& session) : ShareChart(session, "sweep.fixtures") {}

    int barCount() const override {
        return summary().laidOutCount() > 0 ? static_cast<int>(summary().fixtures().size()) : 0;
    }

    Row rowNumbered(int bar) const override {
        const FixtureRate& rate = summary().fixtures()[static_cast<std::size_t>(bar)];
        const auto& [floor, what, configured] = rate.target;
        const QString name = fixtureRateName(summary(), rate);
        const QString real = qtText(amountText(what, rate.real()));
        const QString wanted =
            isRate(what) ? QString::number(100 * configured, 'g', 3) + '%' : QString::number(configured);
        const double whole = isRate(what) ? 1 : configured;
        const bool isShort = rate.fallsShort();
        return {.name = name,
                .figure = real + " / " + wanted,
                .tooltip =
                    tr("%1: %2, where the stocking asks for %3.%4\nClick to show only the seeds with any.")
                        .arg(name, real, wanted, isShort ? tr(" The floor often has no place for more.") : QString()),
                .length = rate.real() / whole,
                .mark = configured / whole,
                .colour = isShort ? &Theme::warning : &Theme::accent,
                .isFlagged = isShort,
                .isPicked = session().seeds().filter().trait == traitOfBar(bar)};
    }

protected:
    void follow() override {
        setTitle(tr("Fixtures"), tr("real / configured"),
                 tr("What stocking placed, against what each floor asks for."));
    }

    void pick(int bar, bool /*extends*/) override { toggleTrait(traitOfBar(bar)); }

private:
    std::size_t traitOfBar(int bar) const { return summary().templates().size() + static_cast<std::size_t>(bar); }
};

} // namespace

ShareChart* makeResultChart(SweepSession& session) {
    return new ResultChart(session);
}

ShareChart* makeTemplateChart(SweepSession& session) {
    return new TemplateChart(session);
}

ShareChart* makeFixtureChart(SweepSession& session) {
    return new FixtureChart(session);
}

QString traitName(const SweepSummary& summary, std::size_t trait) {
    const std::size_t templates = summary.templates().size();
    return trait < templates ? QObject::tr("Uses %1").arg(printable(summary.templates()[trait].id.text()))
                             : fixtureRateName(summary, summary.fixtures().at(trait - templates));
}

} // namespace warren
