#include "core/encoding.h"
#include "core/file.h"
#include "core/maths.h"
#include "core/random.h"
#include "core/rotation.h"
#include "core/text.h"
#include "support/files.h"
#include "support/property.h"
#include "support/runner.h"

#include <QTest>

#include <sys/resource.h>

#include <csignal>

namespace core_test {

using namespace populace;
using namespace std::string_literals;
namespace fs = std::filesystem;

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ourRotationsMatchGlms() {
        for (std::uint64_t i = 0; i < 1000; ++i) {
            const auto draw = [&](int which) { return Random(1)[i][which].unit(); };
            const Vec3 angles = (Vec3(draw(0), draw(1), draw(2)) - 0.5F) * (2 * pi);
            const Quat from = eulerRotation(angles);
            QVERIFY(glm::length(from - Quat(angles)) < 1e-5F);
            const Quat to = from * turned(draw(3) * draw(3) * 6, glm::normalize(angles));
            QVERIFY(glm::length(interpolateRotation(from, to, draw(4)) -
                                glm::slerp(from, to, draw(4))) < 1e-4F);
        }
    }

    void ourTrigonometryAgreesWithTheLibrarys() {
        for (int step = -2000; step <= 2000; ++step) {
            const float angle = static_cast<float>(step) / 200;
            QVERIFY(std::abs(sine(angle) - std::sin(angle)) < 3e-6F);
            QVERIFY(std::abs(cosine(angle) - std::cos(angle)) < 3e-6F);
            QVERIFY(std::abs(wrapped(headingOf({std::sin(angle), std::cos(angle)}) - angle)) <
                    2e-5F);
        }
    }

    void aQuarterTurnToTheLeftFacesX() {
        QVERIFY(glm::distance(direction(pi / 2), Vec2(1, 0)) < 1e-6F);
        QVERIFY(std::abs(turnBetween({0, 1}, {1, 0}) - pi / 2) < 1e-5F);
        QCOMPARE(rightOf({0, 1}), Vec2(-1, 0));
    }

    void drawsAreEvenAndIndependent() {
        std::array<int, 16> cells{};
        for (std::uint64_t i = 0; i < 16000; ++i) {
            ++cells.at(4 * static_cast<int>(4 * Random(7)["a"][i].unit()) +
                       static_cast<int>(4 * Random(7)["b"][i].unit()));
        }
        QVERIFY(std::ranges::min(cells) > 880 && std::ranges::max(cells) < 1120);
    }

    void numbersComeBackFromTheirText() {
        QVERIFY(test::holds(
            [](double number) { RC_ASSERT(parseNumber(formatNumber(number)).value() == number); }));
        QCOMPARE(formatNumber(shortestDouble(1.4F)), "1.4"s);
        for (const char* text : {"", "1,4", "nan", "inf", "1e999", "1.4m", "+-1"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void aCellIsNeverAFormula() {
        QCOMPARE(csvCell("=1+1"), "'=1+1"s);
        QCOMPARE(csvCell(" @SUM(1)"), "' @SUM(1)"s);
        QCOMPARE(csvCell("a;=1"), "\"a;=1\""s);
        QCOMPARE(csvCell("a,\"b\""), "\"a,\"\"b\"\"\""s);
    }

    void aUsersTextCannotWorkATerminalOrForgeALine() {
        QCOMPARE(printable("a\x1b[2J\n\u009b\x7f é北😀"), "a [2J    é北😀"s);
        QCOMPARE(printable("\xe9t\xed\xa0\x80\uFFFF\xe5\x8c"), "�t�����"s);
        QCOMPARE(toText(Diagnostic{.message = "no\nerror: forged", .file = "\x1b]0;x"}),
                 " ]0;x: error: no error: forged"s);
    }

    void textIsDecodedOrRefusedWithItsPlace() {
        QCOMPARE(*decodeText("\xef\xbb\xbf"
                             "a\r\nb\rc"),
                 "a\nb\nc"s);
        QCOMPARE(*decodeText("\xff\xfe\xe9\0a\0"s), "éa"s);
        QCOMPARE(*decodeText("caf\xe9", OtherEncodings::ReadAsLatin1), "café"s);
        QCOMPARE(*decodeText("the café is in the square", OtherEncodings::ReadAsLatin1),
                 "the café is in the square"s);
        QCOMPARE(*decodeText("R\0O\0O\0T\0"s), "ROOT"s);
        QCOMPARE(*decodeText("\xff\xfe\0\0a\0\0\0"s), "a"s);
        QCOMPARE(*decodeText(""), ""s);
        VERIFY_HOLDS(toText(decodeText("a\ncaf\xe9").diagnostics()),
                     "2:4: error: this character is not UTF-8");
    }

    void savingKeepsALinkAndPermissions() {
        const test::Scratch scratch;
        const fs::path file = scratch.write("real", "old");
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink(file, scratch.path("link"));
        QVERIFY(writeFile(scratch.path("link"), "new"));
        QVERIFY(fs::is_symlink(scratch.path("link")));
        QCOMPARE(test::contents(file), "new"s);
        QVERIFY(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }

    void aSaveThatRunsOutOfRoomLeavesTheOldFile() {
        const test::Scratch scratch;
        const fs::path file = scratch.write("world.yaml", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Status saved = writeFile(file, std::string(1000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_HOLDS(toText(saved.diagnostics()), "cannot save it: File too large");
        QCOMPARE(test::contents(file), "old"s);
        QCOMPARE(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
    }
};

POPULACE_TEST(CoreTest)

} // namespace core_test

#include "core_test.moc"
