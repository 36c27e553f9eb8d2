#include "editor/app/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <cstdio>

namespace {

constexpr int wrongCall = 2;

/// Settles the calls that need no display. Gives an exit status if the editor should not start.
std::optional<int> answerWithoutWindow(int argc, char** argv, QString& file) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Draw room templates and a graph, and watch the floor generate.");
    parser.addPositionalArgument("FILE", "The project to open. Without one, the last project or the start page opens.",
                                 "[FILE]");
    const QCommandLineOption help({"h", "help"}, "Show this help.");
    const QCommandLineOption version("version", "Show the version.");
    parser.addOptions({help, version});
    if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().size() > 1) {
        const QString fault = parser.errorText().isEmpty() ? "Give one project at most." : parser.errorText();
        std::fprintf(stderr, "warren-editor: %s Try --help.\n", qPrintable(fault));
        return wrongCall;
    }
    if (parser.isSet(help) || parser.isSet(version)) {
        std::fputs(parser.isSet(help) ? qPrintable(parser.helpText()) : "warren-editor " WARREN_VERSION "\n", stdout);
        return 0;
    }
    file = parser.positionalArguments().value(0);
    return std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("warren");
    QCoreApplication::setApplicationName("warren-editor");
    QCoreApplication::setApplicationVersion(WARREN_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QString file;
    if (const auto status = answerWithoutWindow(argc, argv, file)) {
        return *status;
    }
    const QApplication application(argc, argv);
    warren::MainWindow window;
    window.resume(file);
    window.show();
    window.files().offerRecovery();
    return QApplication::exec();
}
