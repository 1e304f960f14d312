; A jump table: a state machine classifies text, and colours a pixel for each character.
; expect: D973
%define FRAMES 4000
%include "frame.inc"
frame:  mov dx, bp
        xor bx, bx
.line:  mov si, text
.next:  lodsb
        mov bl, al
        shr bl, 4
        add bl, bl
        jmp [classes + bx]
.space: xor dh, dh
        jmp .put
.digit: imul dx, 10
        add dl, al
        jmp .put
.upper: or al, 20h
.lower: rol dx, 3
        xor dl, al
.put:   mov al, dl
        stosb
        jmp .next
.end:   cmp di, 64000
        jb .line
        ret
classes: dw frame.end, frame.end, frame.space, frame.digit, frame.upper, frame.upper, frame.lower, frame.lower
text:   db "A snake of 63 pixels walks 3352 steps through a Maze of 1000 slashes, and then it starts again.", 0
