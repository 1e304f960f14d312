; Multiplication: two sets of rings, one of which moves.
; expect: 6084
%define FRAMES 5000
%include "frame.inc"
frame:  mov bx, -100
.row:   mov cx, 320
.pixel: lea ax, [ecx - 160]
        imul ax
        mov si, bx
        imul si, si
        add si, ax
        mov ax, cx
        sub ax, bp
        imul ax, ax
        add ax, si
        xor ax, si
        shr ax, 7
        stosb
        loop .pixel
        inc bx
        cmp bx, 100
        jne .row
        ret
