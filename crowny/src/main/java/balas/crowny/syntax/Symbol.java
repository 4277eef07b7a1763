package balas.crowny.syntax;

import balas.crowny.bytecode.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of token, each with its spellings. */
enum Symbol {
  NAME(""),
  LITERAL(""),
  END(""),
  VARIABLE("변수 놓다 let"),
  CONSTANT("상수 const"),
  FUNCTION("함수 씨 fn"),
  RETURN("반환 돌려 return"),
  PRINT("출력 print"),
  IMPORT("가져오기 import"),
  IF("만약 if"),
  ELSE_IF("혹시 elif"),
  ELSE("아니면 else"),
  IF3("만약3 if3"),
  WHILE("동안 while"),
  LOOP("반복 loop"),
  FOR("각각 for"),
  IN("에서 in"),
  BREAK("멈춰 break"),
  CONTINUE("계속 continue"),
  TRY("시도 try"),
  CATCH("잡아 catch"),
  THROW("던져 throw"),
  NOT("아닌 not !"),
  OR("또는 or", 1, Opcode.OR),
  AND("그리고 and", 2, Opcode.AND),
  EQUAL("==", 3, Opcode.EQUAL),
  NOT_EQUAL("!=", 3, Opcode.NOT_EQUAL),
  LESS("<", 3, Opcode.LESS),
  LESS_EQUAL("<=", 3, Opcode.LESS_EQUAL),
  GREATER(">", 3, Opcode.GREATER),
  GREATER_EQUAL(">=", 3, Opcode.GREATER_EQUAL),
  PLUS("+", 4, Opcode.ADD),
  MINUS("-", 4, Opcode.SUBTRACT),
  TIMES("*", 5, Opcode.MULTIPLY),
  SLASH("/", 5, Opcode.DIVIDE),
  PERCENT("%", 5, Opcode.REMAINDER),
  ASSIGN("="),
  COMMA(","),
  COLON(":"),
  OPEN("("),
  CLOSE(")"),
  OPEN_BRACKET("["),
  CLOSE_BRACKET("]"),
  OPEN_BRACE("{"),
  CLOSE_BRACE("}");

  final List<String> spellings;

  /** How tightly a binary operator binds; 0 for any other token. */
  final int precedence;

  final @Nullable Opcode opcode;

  Symbol(String spellings) {
    this(spellings, 0, null);
  }

  Symbol(String spellings, int precedence, @Nullable Opcode opcode) {
    this.spellings = spellings.isEmpty() ? List.of() : List.of(spellings.split(" "));
    this.precedence = precedence;
    this.opcode = opcode;
  }
}
