#include "expr/parse.h"
#include "support/property.h"
#include "support/runner.h"

#include <QTest>

#include <cmath>

namespace expr_test {

using namespace populace;
using namespace populace::expr;

namespace {

const std::vector<Symbol> symbols = {
    {"d", length, 0},
    {"time", duration, 1},
    {"x", anyNumber, 2},
    {"twice", ratio, 3, ratio},
    {"sees", boolean, 4, {}, [](std::span<const std::string> ids) -> Result<std::uint32_t> {
         if (ids.size() != 1) {
             return error("name one");
         }
         return ids.front() == "crowd-b/7" ? 1U : 0U;
     }}};

float read(std::uint32_t slot, std::uint32_t subject, float number) {
    return std::array{2.F, 90.F, -3.F, 2 * number, static_cast<float>(subject)}.at(slot);
}

float valueOf(const std::string& text) {
    const auto parsed = parse(text, symbols);
    return parsed ? parsed->evaluate(read) : -999;
}

} // namespace

class ExprTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itWorksOutWhatIsWritten() {
        const std::vector<std::pair<std::string, float>> cases = {
            {"1 + 2 * 3 - 4 / 8", 6.5F},
            {"10 - 3 - 2", 5},
            {"-2^2", -4},
            {"2^3^2", 512},
            {"2^-1", 0.5F},
            {"x^3", -27},
            {".5e1 // five\n + 1", 6},
            {"d + 50 cm", 2.5F},
            {"36 km/h", 10},
            {"9.8 m/s^2 * time", 882},
            {"4 m / d", 2},
            {"time == 1.5 min", 1},
            {"sin(30°) + cos(0)", 1.5F},
            {"twice(25%)", 0.5F},
            {"sqrt(d * d) < 3 m", 1},
            {"clamp(x, -1, 1) + clamp(9, 0, 2)", 1},
            {"if(x < 0, abs(x), 7)", 3},
            {"if(x > 0, 1, min(4, max(d, 3)))", 3},
            {"true or false and false", 1},
            {"not d > 3 and x != 0", 1},
            {"false and true or x < 0", 1},
            {"sees(crowd-b/7) and not sees('a, b')", 1}};
        for (const auto& [text, expected] : cases) {
            QVERIFY2(std::abs(valueOf(text) - expected) < 1e-4F, text.c_str());
        }
    }

    void aFaultHasItsLineColumnAndCause() {
        const std::vector<std::pair<std::string, std::string>> cases = {
            {"d < 3 s", "1:3 '<' has a length on one side and a time on the other"},
            {"d > 1 and\n  tine > 2", "2:3 there is no name 'tine'; did you mean 'time'?"},
            {"90° < 3 feet", "1:9 'feet' is not a unit"},
            {"(d > 1", "1:7 ')' is missing at the end"},
            {"d = 1", "1:3 '=' is out of place; compare with '=='"},
            {"d / time", "1:1 this is a speed, and must be true or false"},
            {"1 < d < 3", "1:7 one comparison follows another"},
            {"d and true", "1:3 'and' needs true or false, not a length"},
            {"min(1) > 0", "1:1 'min' takes 2 values"},
            {"true and sees(a, b)", "1:10 name one"},
            {"1e99 > 0", "1:1 this number is too large"},
            {"", "1:1 a number or a name is missing"},
            {std::string(100'000, '('), "1:102 this is nested too deeply"}};
        for (const auto& [text, expected] : cases) {
            const auto parsed = parse(text, symbols, boolean);
            QVERIFY2(!parsed, expected.c_str());
            const Diagnostic& fault = parsed.diagnostics().front();
            const std::string found = std::to_string(fault.mark.line) + ':' +
                                      std::to_string(fault.mark.column) + ' ' + fault.message;
            QVERIFY2(found.starts_with(expected), found.c_str());
        }
    }

    void whatIsDecidedAsksNoMore() {
        int asked = 0;
        parse("d > 5 and x > 0 and time > 0", symbols)->evaluate([&](auto... which) {
            ++asked;
            return read(which...);
        });
        QCOMPARE(asked, 1);
        QVERIFY(parse("2 * d", symbols)->reads(0) && !parse("2 * d", symbols)->constant());
    }

    void powersAgreeWithTheLibrarys() {
        QVERIFY(test::holds([] {
            const float base = static_cast<float>(*rc::gen::inRange(1, 100'000)) / 1000;
            const float exponent = static_cast<float>(*rc::gen::inRange(-40, 40)) / 4;
            RC_ASSERT(std::abs(power(base, exponent) / std::pow(base, exponent) - 1) < 1e-6F);
        }));
        QVERIFY(std::isinf(valueOf("10^50")) && std::isnan(valueOf("x^0.5")));
        QCOMPARE(valueOf("0^0.5"), 0);
    }

    void anyTextIsParsedOrRefused() {
        QVERIFY(test::holds(
            [] {
                std::string text;
                for (int left = *rc::gen::inRange(1, 9); left > 0; --left) {
                    text += *rc::gen::element<std::string>("d", "1", "(", ")", "^", "-", " m", "/",
                                                           "sees(", "if(", ",", " or ", "'", "<");
                }
                const auto parsed = parse(text, symbols);
                const bool answered =
                    (parsed ? !parsed->code().empty() : parsed.diagnostics()[0].mark.column > 0);
                RC_ASSERT(answered);
            },
            3000));
    }
};

POPULACE_TEST(ExprTest)

} // namespace expr_test

#include "expr_test.moc"
