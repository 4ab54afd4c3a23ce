#pragma once

#include "window/asking/question_page.h"

namespace lightcone {

QuestionPage* makeRacesQuestion(AnswerTool& tool);
QuestionPage* makeRuleQuestion(AnswerTool& tool);
/// It takes each shape that the tool says was picked.
QuestionPage* makeShapesQuestion(AnswerTool& tool);

} // namespace lightcone
