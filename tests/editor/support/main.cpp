#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace {

void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // The offscreen platform says so whenever a window asks for something that it lacks.
    if (type != QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support")) {
        ADD_FAILURE() << "Qt warned: " << message.toStdString();
    }
}

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Recovery files sit beside the settings, so this moves them too.
    const QTemporaryDir home;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("warren");
    QApplication::setApplicationName("warren-editor");
    qInstallMessageHandler(failOnWarning);
    return RUN_ALL_TESTS();
}
