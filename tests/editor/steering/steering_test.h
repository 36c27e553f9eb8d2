#pragma once

#include "editor/map/map_canvas.h"
#include "tests/editor/support/editor_test.h"

#include <QTest>

namespace warren::test {

class SteeringTest : public EditorTest {
protected:
    MapCanvas& map() { return widget<MapCanvas>("mapCanvas"); }

    template <class Condition>
    static void waitUntil(Condition condition) {
        ASSERT_TRUE(QTest::qWaitFor(condition, 60'000));
    }
    void openAndSettle(Project project) {
        open(std::move(project));
        settle();
    }
};

} // namespace warren::test
