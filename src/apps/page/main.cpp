// The page's module: joins the app to the view, and lists all that the shell can call.
// web/wasm.d.ts describes the same functions.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/app.hpp"
#include "app/shell_json.hpp"
#include "apps/page/browser_files.hpp"
#include "learn/learn.hpp"
#include "protocol/codec.hpp"
#include "view/view.hpp"

namespace four {
namespace {

using emscripten::val;
using Text = const std::string&;

struct Page {
  /// `now` and `today` are JavaScript functions.
  Page(double seed, double tab, const val& now, const val& today)
      : app(static_cast<std::uint64_t>(seed), static_cast<GameId>(tab),
            {[now] { return static_cast<Time>(now().as<double>()); },
             [today] { return today().as<int>(); }}) {}

  /// Starts drawing on `#canvas`, in place of any earlier view. Returns why not, or nothing.
  std::string openView(Text font, bool accelerated) {
    view.reset();
    auto created = View::create({font.begin(), font.end()}, accelerated);
    if (!created) {
      return created.error().message;
    }
    view = std::move(*created);
    return "";
  }

  /// Hands the scene to the view, and the rest to the shell.
  std::string present() {
    const Screen screen = app.screen();
    const Effects effects = app.takeEffects();
    const double now = emscripten_get_now();
    view->show(screen.scene, now);
    if (effects.refusedColumn) {
      view->refuse(*effects.refusedColumn, now);
    }
    // Only the next frame can tell whether a disc is falling. Until then, assume so.
    if (shown != screen.scene.position) {
      shown = screen.scene.position;
      app.setFalling(true);
    }
    return stateJson(app, screen, effects);
  }

  App app;
  std::unique_ptr<View> view;
  Position shown;
};

/// A lambda as a method of `Page`.
template <typename Lambda>
auto method(Lambda lambda) {
  return emscripten::optional_override(lambda);
}

void bindValues() {
  emscripten::value_object<Box>("Box")
      .field("x", &Box::x)
      .field("y", &Box::y)
      .field("width", &Box::width)
      .field("height", &Box::height);
  emscripten::value_object<Viewport>("Viewport")
      .field("width", &Viewport::width)
      .field("height", &Viewport::height)
      .field("pixelRatio", &Viewport::pixelRatio)
      .field("board", &Viewport::board)
      .field("strip", &Viewport::strip)
      .field("numbers", &Viewport::numbers)
      .field("headline", &Viewport::headline);
  emscripten::value_object<Palette>("Palette")
      .field("page", &Palette::page)
      .field("card", &Palette::card)
      .field("text", &Palette::text)
      .field("quiet", &Palette::quiet)
      .field("forcedColours", &Palette::forcedColours);
  emscripten::value_object<View::Frame>("Frame")
      .field("moving", &View::Frame::moving)
      .field("falling", &View::Frame::falling)
      .field("landings", &View::Frame::landings);
}

void bindView(const emscripten::class_<Page>& page) {
  page.function("openView", &Page::openView)
      .function("present", &Page::present)
      .function("resize", method([](Page& p, const Viewport& boxes) { p.view->resize(boxes); }))
      .function("setLook", method([](Page& p, const Palette& palette, bool reducedMotion) {
                  p.view->setPalette(palette);
                  p.view->setReducedMotion(reducedMotion);
                }))
      .function("aim", method([](Page& p, int column) {
                  p.view->aim(column < 0 ? std::nullopt : std::optional(column));
                }))
      .function("draw", method([](Page& p) { return p.view->draw(emscripten_get_now()); }))
      .function("setFalling",
                method([](Page& p, bool falling) { return p.app.setFalling(falling); }))
      .function("textureCount", method([](Page&) { return View::textureCount(); }))
      .function("memoryBytes", method([](Page&) { return emscripten_get_heap_size(); }));
}

void bindCommands(const emscripten::class_<Page>& page) {
  page.function("drop", method([](Page& p, int column) { p.app.drop(column); }))
      .function("act", method([](Page& p, Text id) { p.app.act(id); }))
      .function("seek", method([](Page& p, int index) { p.app.seek(index); }))
      .function("tick", method([](Page& p) { p.app.tick(); }))
      .function("back", method([](Page& p) { p.app.back(); }))
      .function("set", method([](Page& p, Text name, Text value) { p.app.set(name, value); }))
      .function("startGame", method([](Page& p) { p.app.startGame(); }))
      .function("startPractice",
                method([](Page& p, Text level) { p.app.startPractice(parseLevel(level)); }))
      .function("openLink", method([](Page& p, Text fragment) { p.app.openLink(fragment); }))
      .function("confirmLink", method([](Page& p) { p.app.confirmLink(); }))
      .function("reviewPastGame",
                method([](Page& p, double id) { p.app.reviewPastGame(static_cast<GameId>(id)); }))
      .function("analyse", method([](Page& p, Text moves, Text board) {
                  const auto size = parseBoard(board).value_or(kStandardBoard);
                  return p.app.analyse(moves, size).value_or(Failure{}).message;
                }))
      .function("reply", method([](Page& p, int id, Text json) {
                  const auto reply = decodeReply(json);
                  return reply && p.app.reply(id, *reply);
                }));
}

void bindData(const emscripten::class_<Page>& page) {
  page.function("exchange", method([](Page& p, const val& folder) {
                  BrowserFiles files(folder);
                  return p.app.exchange(files);
                }))
      .function("confirmSave", method([](Page& p) { p.app.confirmSave(); }))
      .function("hasUnsaved", method([](Page& p) { return p.app.hasUnsaved(); }))
      .function("records", method([](Page& p) { return recordsJson(p.app.profile()); }))
      .function("resetRecords", method([](Page& p) { p.app.resetRecords(); }))
      .function("history", method([](Page& p) { return historyJson(p.app.profile()); }))
      .function("exportAll", method([](Page& p) { return p.app.exportAll(); }))
      .function("checkImportSize", method([](Page&, double bytes) {
                  return checkImportSize(bytes).value_or(Failure{}).message;
                }))
      .function("previewImport",
                method([](Page& p, Text text) { return importJson(p.app.previewImport(text)); }))
      .function("applyImport", method([](Page& p) { p.app.applyImport(); }))
      .function("loadCourse", method([](Page& p, Text lessons, Text puzzles) {
                  return p.app.loadCourse(lessons, puzzles);
                }))
      .function("lessons", method([](Page& p) {
                  return lessonsMenu(*p.app.course(), p.app.profile().progress);
                }))
      .function("puzzles", method([](Page& p) {
                  return puzzlesMenu(*p.app.course(), p.app.profile().progress, p.app.today());
                }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  bindValues();
  const emscripten::class_<Page> page("Page");
  page.constructor<double, double, val, val>();
  bindView(page);
  bindCommands(page);
  bindData(page);
}

}  // namespace four
